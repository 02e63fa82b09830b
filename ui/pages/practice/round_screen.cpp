#include "ui/pages/practice/round_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/quiz/prompt.h"
#include "ui/pages/practice/summary_panel.h"
#include "ui/panels/notice.h"

#include <QStackedLayout>

namespace wings {
namespace {

Prose headingOf(const Question& question, std::optional<Verdict> drill)
{
    if (drill) {
        return say(Tr::tr("Drill · %1"), Prose(titleOf(*drill)));
    }
    // A board with none is measured by some other pattern, so its difficulty would tell.
    return question.kind() == QuestionKind::AnyWing ? topicOf(question)
                                                    : say(Tr::tr("%1 · %2"), topicOf(question),
                                                          Prose(titleOf(question.plan.difficulty)));
}

} // namespace

RoundScreen::RoundScreen(const Context& context)
    : BoardScreen(context.appearance),
      m_store(context.store),
      m_notice(new Notice(context.appearance)),
      m_end(new Button(context.appearance, ButtonStyle::Quiet)),
      m_panels(new QStackedLayout),
      m_questions(new RoundPanel(context, board(), Random(context.seed))),
      m_summary(new SummaryPanel(context.appearance))
{
    tools().addWidget(m_end);
    panel().addWidget(m_notice);
    panel().addLayout(m_panels, 1);
    m_panels->addWidget(m_questions);
    m_panels->addWidget(m_summary);
    setFocusProxy(&board());

    connect(m_questions, &RoundPanel::changed, this, &RoundScreen::followRound);
    connect(m_end, &Button::clicked, m_questions, &RoundPanel::end);
    connect(m_summary, &SummaryPanel::replayChosen, m_questions, &RoundPanel::replay);
    connect(m_summary, &SummaryPanel::left, this, &RoundScreen::left);
    connect(m_summary, &SummaryPanel::anotherRoundChosen, this,
            [this] { start(round().choice()); });
}

void RoundScreen::start(RoundChoice choice)
{
    const bool interrupts =
        m_questions->round() && round().answered() > 0 && round().phase() <= Round::Phase::Asking;
    board().clearTool();
    board().setScene({.veiled = allCells});
    m_panels->setCurrentWidget(m_questions);
    m_notice->dismiss();
    m_questions->start(std::move(choice));
    if (interrupts) {
        m_notice->tell(Mood::Neutral, {},
                       say(Tr::tr("This is a new round. Your earlier answers are kept.")));
    }
}

bool RoundScreen::resume()
{
    std::optional<Round> left = m_questions->unfinished();
    if (!left) {
        return false;
    }
    board().setScene({.veiled = allCells});
    m_questions->resume(std::move(*left));
    return true;
}

void RoundScreen::followRound()
{
    const Round::Phase phase = round().phase();
    const int number = round().index() + 1;
    if (round().answered() > 0) {
        m_notice->dismiss();
    }
    m_end->setLabel(
        say(phase == Round::Phase::Replaying ? Tr::tr("Summary") : Tr::tr("End the round")));
    m_end->setVisible(phase != Round::Phase::Summary);
    if (phase == Round::Phase::Summary) {
        showSummary();
        return;
    }
    m_panels->setCurrentWidget(m_questions);
    title().setProse(Prose(phase == Round::Phase::Replaying
                               ? Tr::tr("Question %1 again").arg(number)
                               : Tr::tr("Question %1 of %2").arg(number).arg(round().length())));
    eyebrow().setProse(phase == Round::Phase::Waiting
                           ? say(Tr::tr("Practice"))
                           : headingOf(round().entries()[round().index()].question,
                                       round().choice().limits.drill));
}

void RoundScreen::showSummary()
{
    if (round().length() == 0) {
        emit foundNothing();
    } else if (round().answered() == 0) {
        emit left();
    } else {
        title().setProse(
            say(round().rightCount() > 0 ? Tr::tr("What you gained") : Tr::tr("What to try next")));
        eyebrow().setProse(say(Tr::tr("Practice")));
        board().clearTool();
        board().setScene(round().closingScene());
        m_panels->setCurrentWidget(m_summary);
        m_summary->summarise(
            round(),
            nextGoal(m_store.learner(), round().entries().front().question.plan.skill.technique));
        expect(round().choice());
    }
}

} // namespace wings
