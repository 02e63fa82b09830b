#pragma once

#include "ui/pages/page.h"

class QStackedLayout;

namespace wings {

class DailyScreen;
struct RoundChoice;
class RoundScreen;
class SprintScreen;
class StartScreen;
class WorksheetScreen;

/// Rounds of questions, each day's five, sprints and worksheets.
class PracticePage : public Page {
    Q_OBJECT

public:
    explicit PracticePage(const Context& context);

    void handle(const Request& request) override;
    void expect(const Request& request) override;
    void showHome() override;

private:
    // Each is made when it is first needed, to keep start-up quick.
    RoundScreen& round();
    WorksheetScreen& worksheet();
    void openDaily();
    void openSprint();
    void startRound(const RoundChoice& choice);
    void showScreen(QWidget& screen);

    Context m_context;
    QStackedLayout* m_screens;
    StartScreen* m_start;
    RoundScreen* m_round = nullptr;
    DailyScreen* m_daily = nullptr;
    SprintScreen* m_sprint = nullptr;
    WorksheetScreen* m_worksheet = nullptr;
};

} // namespace wings
