#include "ui/pages/practice/round_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/round.h"
#include "ui/pages/practice/summary_panel.h"
#include "ui/pages/round_panel.h"
#include "ui/panels/controls.h"
#include "ui/panels/notice.h"

#include <QStackedLayout>

#include <algorithm>
#include <utility>

namespace wings {
namespace {

bool ranOut(const Round& round)
{
    return round.choice().isSet() ||
           (round.length() < Round::fullLength && round.answered() == round.length());
}

Prose remarkOn(const Round& round, const Prose& goal)
{
    const auto& entries = round.entries();
    Prose remark = round.gains();

    if (std::ranges::any_of(entries, &Round::Entry::wasShown)) {
        remark.add(say(Tr::tr("An answer after “Show me” counts as a miss.")));
    }
    if (round.choice().isSet()) {
        remark.add(say(Tr::tr("Answers to a set do not count in Progress.")));
    } else if (ranOut(round)) {
        remark.add(say(Tr::tr("Your puzzles had no more questions of this kind.")));
    }
    if (!round.choice().isSet()) {
        remark.addParagraph(say(Tr::tr("**Next goal:** %1"), goal));
    }
    if (round.rightCount() < round.answered()) {
        remark.addParagraph(say(Tr::tr("Choose a miss to try it again.")));
    }
    return remark;
}

Prose headingOf(const Question& question, const PlanLimits& limits)
{
    if (limits.drill) {
        return say(Tr::tr("Drill · %1"), Prose(titleOf(*limits.drill)));
    }
    if (limits.shape != FindShape() && question.plan.shape == limits.shape) {
        return Prose(
            Tr::tr("Drill · The %1 %2").arg(nameOf(question.technique()), titleOf(limits.shape)));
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
      m_summary(new SummaryPanel(context.appearance)),
      m_bar(new StageBar(context.appearance))
{
    m_summary->body().setSpacing(metrics::gap / 2);
    m_summary->foot().addWidget(m_bar);
    tools().addWidget(m_end);
    panel().addWidget(m_notice);
    panel().addLayout(m_panels, 1);
    m_panels->addWidget(m_questions);
    m_panels->addWidget(m_summary);
    setFocusProxy(&board());

    connect(m_questions, &RoundPanel::changed, this, &RoundScreen::followRound);
    connect(m_end, &Button::clicked, m_questions, &RoundPanel::end);
    connect(&m_summary->otherButton(), &Button::clicked, this, &RoundScreen::left);
    connect(&m_summary->mainButton(), &Button::clicked, this, [this] { start(round().choice()); });
}

void RoundScreen::start(RoundChoice choice)
{
    const bool interrupts = isUnderWay() && round().answered() > 0;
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
    caption().setProse(
        phase == Round::Phase::Waiting
            ? say(Tr::tr("Practice"))
            : headingOf(round().entries()[round().index()].question, round().choice().limits));
    if (!round().choice().setName.isEmpty()) {
        caption().setUserText(round().choice().setName);
    }
    if (phase != Round::Phase::Waiting && round().exercise()->isDone()) {
        if (const QString& note = round().entries()[round().index()].question.note;
            !note.isEmpty()) {
            m_notice->tellPlain(Mood::Neutral, say(Tr::tr("Note")), note);
        }
    }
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
        caption().setProse(say(Tr::tr("Practice")));
        board().clearTool();
        board().setScene(round().closingScene());
        m_panels->setCurrentWidget(m_summary);
        m_bar->setSegments(segmentsOf(round()));
        m_summary->present(
            Prose(Tr::tr("%1 of %2 right").arg(round().rightCount()).arg(round().answered())),
            remarkOn(round(),
                     nextGoal(m_store.learner(), round().entries().front().question.technique())),
            say(ranOut(round()) ? Tr::tr("Go through them again") : Tr::tr("Another round")),
            say(Tr::tr("Choose something else")));
        listMisses();
        expect(round().choice());
    }
}

void RoundScreen::listMisses()
{
    clearLayout(m_summary->body());
    bool hasFocusedOne = false;
    for (int index = 0; index < std::ssize(round().entries()); ++index) {
        const Round::Entry& entry = round().entries()[index];
        if (!entry.isMiss()) {
            continue;
        }
        const QString label = entry.mended ? Tr::tr("%1. %2 (now put right)") : Tr::tr("%1. %2");
        auto* row = new Button(
            board().appearance(), ButtonStyle::Row,
            Prose(label.arg(QString::number(index + 1), topicOf(entry.question).markup())));
        connect(row, &Button::clicked, this, [this, index] { m_questions->replay(index); });
        m_summary->body().addWidget(row);
        row->show();
        if (!entry.mended && !std::exchange(hasFocusedOne, true)) {
            row->setFocus();
        }
    }
}

} // namespace wings
