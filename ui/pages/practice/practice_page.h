#pragma once

#include "ui/pages/page.h"

class QStackedLayout;

namespace wings {

struct RoundChoice;
class RoundScreen;
class StartScreen;
class WorksheetScreen;

/// Rounds of questions, and worksheets.
class PracticePage : public Page {
    Q_OBJECT

public:
    explicit PracticePage(const Context& context);

    void handle(const Request& request) override;
    void showHome() override;

private:
    // Each is made when it is first needed, to keep start-up quick.
    RoundScreen& round();
    WorksheetScreen& worksheet();
    void startRound(const RoundChoice& choice);
    void showScreen(QWidget& screen);

    Context m_context;
    QStackedLayout* m_screens;
    StartScreen* m_start;
    RoundScreen* m_round = nullptr;
    WorksheetScreen* m_worksheet = nullptr;
};

} // namespace wings
