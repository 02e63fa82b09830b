#include "ui/pages/practice/practice_page.h"

#include "ui/pages/practice/round_screen.h"
#include "ui/pages/practice/start_screen.h"
#include "ui/pages/practice/worksheet/worksheet_screen.h"

#include <QStackedLayout>

namespace wings {

PracticePage::PracticePage(const Context& context)
    : m_screens(new QStackedLayout(this)),
      m_start(new StartScreen(context)),
      m_round(new RoundScreen(context)),
      m_worksheet(new WorksheetScreen(context))
{
    m_screens->addWidget(m_start);
    m_screens->addWidget(m_round);
    m_screens->addWidget(m_worksheet);
    setFocusProxy(m_start);

    const auto turnToStart = [this] { turnTo(m_start); };
    connect(m_start, &StartScreen::roundChosen, this, &PracticePage::startRound);
    connect(m_start, &StartScreen::worksheetChosen, this, [this] { turnTo(m_worksheet); });
    connect(m_start, &StartScreen::painted, this, [this] {
        if (m_start->isVisible()) {
            m_round->prepareTutorsRound();
        }
    });
    connect(m_worksheet, &WorksheetScreen::left, this, turnToStart);
    connect(m_round, &RoundScreen::left, this, turnToStart);
    connect(m_round, &RoundScreen::foundNothing, this, [this] {
        turnTo(m_start);
        m_start->tellNoWings();
    });
}

void PracticePage::handle(const Request& request)
{
    if (const auto* practise = std::get_if<Practise>(&request)) {
        startRound({practise->limits, practise->puzzles});
    } else if (std::holds_alternative<MakeWorksheet>(request)) {
        turnTo(m_worksheet);
    }
}

void PracticePage::startRound(const RoundChoice& choice)
{
    turnTo(m_round);
    m_round->start(choice);
}

void PracticePage::turnTo(QWidget* screen)
{
    m_screens->setCurrentWidget(screen);
    setFocusProxy(screen);
    screen->setFocus();
}

} // namespace wings
