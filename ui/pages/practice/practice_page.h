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

private:
    void startRound(const RoundChoice& choice);
    void turnTo(QWidget* screen);

    QStackedLayout* m_screens;
    StartScreen* m_start;
    RoundScreen* m_round;
    WorksheetScreen* m_worksheet;
};

} // namespace wings
