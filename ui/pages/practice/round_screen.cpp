#include "ui/pages/practice/round_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/round.h"
#include "ui/pages/round_panel.h"
#include "ui/panels/controls.h"
#include "ui/panels/notice.h"

#include <QStackedLayout>

#include <algorithm>

namespace wings {
namespace {

bool ranOut(const Round& round)
{
    return round.length() < Round::fullLength && round.answered() == round.length();
}

Prose remarkOn(const Round& round, const Prose& goal)
{
    const auto& entries = round.entries();
    Prose remark = round.gains();

    if (std::ranges::any_of(entries, &Round::Entry::wasShown)) {
        remark.add(say(Tr::tr("An answer after “Show me” counts as a miss.")));
    }
    if (ranOut(round)) {
        remark.add(say(Tr::tr("Your puzzles had no more questions of this kind.")));
    }
    remark.addParagraph(say(Tr::tr("**Next goal:** %1"), goal));
    if (round.rightCount() < round.answered()) {
        remark.addParagraph(say(Tr::tr("Choose a miss to try it again.")));
    }
    return remark;
}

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

/// How a round went, with a button for each miss that asks it again.
class SummaryPanel : public QWidget {
    Q_OBJECT

public:
    explicit SummaryPanel(const Appearance& appearance);

    /// Takes the keyboard focus.
    void summarise(const Round& round, const Prose& goal);

signals:
    void replayChosen(int /*index*/);
    void anotherRoundChosen();
    void left();

private:
    Button* addMiss(int index, const Round::Entry& entry);

    const Appearance& m_appearance;
    ProseLabel* m_score;
    ProseLabel* m_remark;
    QVBoxLayout* m_misses;
    StageBar* m_bar;
    Button* m_another;
    Button* m_leave;
};

SummaryPanel::SummaryPanel(const Appearance& appearance)
    : m_appearance(appearance),
      m_score(new ProseLabel(appearance, TextStyle::Heading)),
      m_remark(new ProseLabel(appearance)),
      m_misses(new QVBoxLayout),
      m_bar(new StageBar(appearance)),
      m_another(new Button(appearance, ButtonStyle::Primary)),
      m_leave(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Choose something else"))))
{
    auto* scroll = new ScrollColumn;
    scroll->column().setSpacing(12);
    scroll->column().addWidget(m_score);
    scroll->column().addWidget(m_remark);
    scroll->column().addLayout(m_misses);
    scroll->column().addStretch(1);
    m_misses->setSpacing(metrics::gap / 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addWidget(scroll, 1);
    column->addWidget(m_bar);
    column->addWidget(m_leave);
    column->addWidget(m_another);
    connect(m_another, &Button::clicked, this, &SummaryPanel::anotherRoundChosen);
    connect(m_leave, &Button::clicked, this, &SummaryPanel::left);
}

void SummaryPanel::summarise(const Round& round, const Prose& goal)
{
    m_score->setProse(
        Prose(Tr::tr("%1 of %2 right").arg(round.rightCount()).arg(round.answered())));
    m_remark->setProse(remarkOn(round, goal));
    m_another->setLabel(
        say(ranOut(round) ? Tr::tr("Go through them again") : Tr::tr("Another round")));
    clearLayout(*m_misses);
    Button* next = nullptr;

    for (int index = 0; index < std::ssize(round.entries()); ++index) {
        if (const Round::Entry& entry = round.entries()[index]; entry.isMiss()) {
            Button* row = addMiss(index, entry);

            next = next || entry.mended ? next : row;
        }
    }
    m_bar->setSegments(segmentsOf(round));
    (next ? next : m_another)->setFocus();
    announce(*this, m_score->plainText() + '\n' + m_remark->plainText());
}

Button* SummaryPanel::addMiss(int index, const Round::Entry& entry)
{
    const QString label = entry.mended ? Tr::tr("%1. %2 (now put right)") : Tr::tr("%1. %2");
    auto* row =
        new Button(m_appearance, ButtonStyle::Row,
                   Prose(label.arg(QString::number(index + 1), topicOf(entry.question).markup())));
    connect(row, &Button::clicked, this, [this, index] { emit replayChosen(index); });
    m_misses->addWidget(row);
    row->show();
    return row;
}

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
    caption().setProse(phase == Round::Phase::Waiting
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
        caption().setProse(say(Tr::tr("Practice")));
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

#include "round_screen.moc"
