#include "ui/pages/practice/practice_page.h"

#include "store/store.h"
#include "ui/pages/practice/round_screen.h"
#include "ui/pages/practice/start_screen.h"
#include "ui/pages/practice/worksheet/worksheet_screen.h"

#include <QStackedLayout>

namespace wings {

PracticePage::PracticePage(const Context& context)
    : m_context(context), m_screens(new QStackedLayout(this)), m_start(new StartScreen(context))
{
    m_screens->addWidget(m_start);
    setFocusProxy(m_start);
    connect(m_start, &StartScreen::roundChosen, this, &PracticePage::startRound);
    connect(m_start, &StartScreen::roundInView, this,
            [this](const RoundChoice& choice) { round().expect(choice); });
    connect(m_start, &StartScreen::worksheetChosen, this, [this] { showScreen(worksheet()); });
    if (context.store.unfinished().hasRound()) {
        showScreen(round());
        if (!round().resume()) {
            showScreen(*m_start);
        }
    }
}

void PracticePage::handle(const Request& request)
{
    if (const auto* practise = std::get_if<Practise>(&request)) {
        startRound({practise->limits, practise->puzzles});
    } else if (std::holds_alternative<MakeWorksheet>(request)) {
        showScreen(worksheet());
    }
}

void PracticePage::showHome()
{
    // A round that is under way could not be taken up again from there.
    if (!m_context.store.unfinished().hasRound() || m_screens->currentWidget() != m_round) {
        showScreen(*m_start);
    }
}

RoundScreen& PracticePage::round()
{
    if (!m_round) {
        m_round = new RoundScreen(m_context);
        m_screens->addWidget(m_round);
        connect(m_round, &RoundScreen::left, this, [this] { showScreen(*m_start); });
        connect(m_round, &RoundScreen::foundNothing, this, [this] {
            showScreen(*m_start);
            m_start->tellNoWings();
        });
    }
    return *m_round;
}

WorksheetScreen& PracticePage::worksheet()
{
    if (!m_worksheet) {
        m_worksheet = new WorksheetScreen(m_context);
        m_screens->addWidget(m_worksheet);
        connect(m_worksheet, &WorksheetScreen::left, this, [this] { showScreen(*m_start); });
    }
    return *m_worksheet;
}

void PracticePage::startRound(const RoundChoice& choice)
{
    showScreen(round());
    round().start(choice);
}

void PracticePage::showScreen(QWidget& screen)
{
    m_screens->setCurrentWidget(&screen);
    setFocusProxy(&screen);
    screen.setFocus();
}

} // namespace wings
