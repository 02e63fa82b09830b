#include "ui/pages/practice/daily_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/quiz/recap.h"
#include "ui/pages/daily_card.h"
#include "ui/pages/practice/day_calendar.h"
#include "ui/pages/practice/summary_panel.h"
#include "ui/pages/round_panel.h"
#include "ui/panels/notice.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>

namespace wings {
namespace {

bool isFinished(const std::optional<Round>& five)
{
    return five && five->answered() == dailyLength;
}

Prose titleOfFive(QDate day, QDate today)
{
    return say(day == today ? Tr::tr("Today's five") : Tr::tr("That day's five"));
}

} // namespace

DailyScreen::DailyScreen(const Context& context)
    : FindsScreen(context.appearance),
      m_store(context.store),
      m_toCalendar(addHeaderButton(Tr::tr("Calendar"), [this] { showDay(m_day); })),
      m_lesson(new Notice(context.appearance)),
      m_questions(new RoundPanel(context, board(), Random(context.seed))),
      m_calendar(new DayCalendar(context.appearance))
{
    panel().insertWidget(0, m_lesson);
    panels().addWidget(m_questions);
    summary().foot().addWidget(m_calendar);

    connect(m_questions, &RoundPanel::changed, this, &DailyScreen::followRound);
    connect(&summary().mainButton(), &Button::clicked, this, &DailyScreen::pressMain);
    connect(&summary().otherButton(), &Button::clicked, this, &DailyScreen::left);
    connect(m_calendar, &DayCalendar::chosen, this, [this](QDate day) {
        showDay(day);
        m_calendar->setFocus();
    });
}

void DailyScreen::openToday()
{
    showDay(m_store.today());
    if (!isFinished(m_store.results().five(m_day))) {
        play();
    }
}

bool DailyScreen::event(QEvent* event)
{
    // The result may have been left on show overnight.
    if ((event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) &&
        m_day.isValid() && m_today != m_store.today() && panels().currentWidget() == &summary()) {
        showDay(m_store.today());
    }
    return FindsScreen::event(event);
}

void DailyScreen::pressMain()
{
    if (const std::optional<Round> five = m_store.results().five(m_day); isFinished(five)) {
        QGuiApplication::clipboard()->setText(sharedResultOf(*five));
        showToast(*window(), Tr::tr("Copied your result. It gives nothing away."));
    } else {
        play();
    }
}

void DailyScreen::play()
{
    board().setScene({.veiled = allCells});
    panels().setCurrentWidget(m_questions);
    m_toCalendar->show();
    setFocusProxy(&board());
    m_questions->resume(m_store.results().five(m_day).value_or(Round({.day = m_day}, 0)));
}

void DailyScreen::followRound()
{
    const Round& five = m_questions->round().value();
    if (panels().currentWidget() != m_questions) {
        return;
    }
    if (five.phase() == Round::Phase::Summary) {
        showDay(m_day);
        return;
    }
    title().setProse(Prose(Tr::tr("%1 · %2 of %3")
                               .arg(titleOfFive(m_day, m_store.today()).markup())
                               .arg(five.index() + 1)
                               .arg(five.length())));
    m_lesson->dismiss();
    if (five.phase() == Round::Phase::Asking && !five.entries().back().verdict) {
        offerLesson(five.entries().back().question.technique());
    }
}

void DailyScreen::offerLesson(Technique wing)
{
    const Learner learner = m_store.learner();
    if (!learner.hasMet(wing) && learner.ratingOf({wing, QuestionKind::Find}).solved() == 0) {
        m_lesson->tell(Mood::Neutral, {},
                       say(Tr::tr("New to the %1? This board will wait."), Prose(nameOf(wing))));
        m_lesson->offer(say(Tr::tr("Take its lesson")),
                        [this, wing] { emit requested(LearnTechnique{wing}); });
    }
}

void DailyScreen::showDay(QDate day)
{
    // Hiding the questions saves them.
    panels().setCurrentWidget(&summary());
    m_day = day;
    m_today = m_store.today();
    const DaysPlayed played = m_store.results().daysPlayed();
    const std::optional<Round> five = m_store.results().five(day);
    const int done = five ? boardsDone(*five) : 0;
    m_lesson->dismiss();
    m_toCalendar->hide();
    m_calendar->present(day, lastOpenDay(m_today, played), played);
    caption().setProse(Prose(dayName(day, m_today)));
    title().setProse(titleOfFive(day, m_today));
    showSummary(five, done > 0 ? recapScene(five->entries()[done - 1]) : Scene{.veiled = allCells});
    setFocusProxy(&summary());
    if (isFinished(five)) {
        summary().present(Prose(Tr::tr("%1 of %2 found").arg(five->rightCount()).arg(dailyLength)),
                          say(Tr::tr("Choose a board to walk through it.")),
                          say(Tr::tr("Copy my result")), say(Tr::tr("Back")));
    } else {
        summary().present(
            Prose(five ? Tr::tr("%1 of %2 answered").arg(five->answered()).arg(dailyLength)
                       : Tr::tr("Not played yet")),
            say(Tr::tr("Five finds from easy to hard, the same for everybody. Your first try "
                       "counts.")),
            say(five ? Tr::tr("Go on") : Tr::tr("Play")), say(Tr::tr("Back")));
    }
    m_questions->expect({.day = day});
}

} // namespace wings
