#include "ui/pages/practice/round_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/practice/question_panel.h"
#include "ui/pages/practice/summary_panel.h"
#include "ui/panels/notice.h"
#include "ui/panels/stage_bar.h"

#include <QStackedLayout>

#include <algorithm>

namespace wings {
namespace {

Prose headingOf(const Question& question, std::optional<Judgement> drill)
{
    return drill ? say(Tr::tr("Drill · %1"), Prose(titleOf(*drill)))
                 : say(Tr::tr("%1 · %2"), topicOf(question),
                       Prose(titleOf(question.plan.difficulty)));
}

std::vector<StageBar::Segment> segmentsOf(const Round& round)
{
    std::vector<StageBar::Segment> segments;
    for (const Round::Entry& entry : round.entries()) {
        if (!entry.judgement) {
            segments.push_back({StageBar::State::Reached, {}});
        } else {
            segments.push_back({entry.isMiss() ? StageBar::State::Wrong : StageBar::State::Right,
                                topicOf(entry.question)});
        }
    }
    segments.resize(round.length());
    return segments;
}

/// The first miss that is still to mend, as it was asked; or else the last wing, with its strikes.
std::pair<int, Scene> closingScene(const Round& round)
{
    const auto& entries = round.entries();
    const auto miss = std::ranges::find_if(
        entries, [](const Round::Entry& entry) { return entry.isMiss() && !entry.mended; });
    if (miss != entries.end()) {
        return {static_cast<int>(miss - entries.begin()), promptOf(miss->question).scene};
    }
    const Question& last = entries[round.answered() - 1].question;
    return {round.answered() - 1, previewScene(last.position, last.wing)};
}

} // namespace

RoundScreen::RoundScreen(const Context& context)
    : m_store(context.store),
      m_random(context.seed),
      m_screen(new BoardScreen(context.appearance)),
      m_bar(new StageBar(context.appearance)),
      m_notice(new Notice(context.appearance)),
      m_end(new Button(context.appearance, ButtonStyle::Quiet)),
      m_panels(new QStackedLayout),
      m_waiting(new ProseLabel(context.appearance, TextStyle::Muted,
                               say(Tr::tr("Setting the question…")))),
      m_question(new QuestionPanel(context.appearance, context.store, m_screen->board(),
                                   AttemptSource::Practice)),
      m_summary(new SummaryPanel(context.appearance))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_screen);
    m_screen->tools().addWidget(m_end);
    m_screen->panel().addWidget(m_bar);
    m_screen->panel().addWidget(m_notice);
    m_screen->panel().addLayout(m_panels, 1);
    m_panels->addWidget(m_waiting);
    m_panels->addWidget(m_question);
    m_panels->addWidget(m_summary);
    m_bar->setAccessibleName(Tr::tr("Progress through the round"));
    setFocusProxy(&m_screen->board());
    listen();
}

void RoundScreen::listen()
{
    connect(&m_feed, &QuestionFeed::ready, this, [this] {
        if (m_phase == Phase::Waiting) {
            askNext();
        }
    });
    connect(&m_feed, &QuestionFeed::ranOut, this, &RoundScreen::runOut);
    connect(m_question, &QuestionPanel::answered, this, [this](const Attempt& attempt) {
        m_round->record(m_index, attempt);
        m_notice->dismiss();
        showHeading();
    });
    connect(m_question, &QuestionPanel::finished, this, &RoundScreen::goOn);
    connect(m_end, &Button::clicked, this, &RoundScreen::end);
    connect(m_summary, &SummaryPanel::replayChosen, this, &RoundScreen::replay);
    connect(m_summary, &SummaryPanel::left, this, &RoundScreen::left);
    connect(m_summary, &SummaryPanel::anotherRoundChosen, this,
            [this] { start(m_round->choice()); });
}

void RoundScreen::expect(const RoundChoice& choice)
{
    // The seed is drawn from a copy, so that start() draws the same.
    Round round(choice, Random(m_random).next());
    m_feed.expect(round.nextOrder(m_store.learner(), m_store.now()));
}

void RoundScreen::start(RoundChoice choice)
{
    const bool interrupts = m_round && m_round->answered() > 0 &&
                            (m_phase == Phase::Asking || m_phase == Phase::Waiting);
    m_round.emplace(std::move(choice), m_random.next());
    prepareNext();
    m_screen->board().setScene({.veiled = allCells});
    m_notice->dismiss();
    if (interrupts) {
        m_notice->tell(Notice::Mood::Neutral, {},
                       say(Tr::tr("This is a new round. Your earlier answers are kept.")));
    }
    askNext();
}

void RoundScreen::prepareNext()
{
    m_feed.prepare(m_round->nextOrder(m_store.learner(), m_store.now()));
}

void RoundScreen::askNext()
{
    m_index = static_cast<int>(m_round->entries().size());
    if (!m_feed.isReady()) {
        enter(Phase::Waiting);
        return;
    }
    Exercise exercise = m_feed.take();
    m_round->add(exercise.question());
    enter(Phase::Asking);
    m_question->ask(std::move(exercise), finishLabel());
    if (!m_round->isFullySet()) {
        prepareNext();
    }
}

void RoundScreen::runOut()
{
    m_round->cutShort();
    if (m_round->length() == 0) {
        emit foundNothing();
    } else if (m_phase == Phase::Waiting) {
        showSummary();
    } else if (m_phase == Phase::Asking) {
        m_question->setFinishLabel(finishLabel());
        showHeading();
    }
}

Prose RoundScreen::finishLabel() const
{
    return say(m_round->isFullySet() ? Tr::tr("See how it went") : Tr::tr("Next question"));
}

void RoundScreen::goOn()
{
    if (m_phase == Phase::Replaying || m_round->isFullySet()) {
        showSummary();
    } else {
        askNext();
    }
}

void RoundScreen::end()
{
    if (m_round->answered() == 0) {
        m_phase = Phase::Summary;
        emit left();
    } else {
        showSummary();
    }
}

void RoundScreen::replay(int index)
{
    m_index = index;
    enter(Phase::Replaying);
    m_question->ask(Exercise(m_round->entries()[index].question, true),
                    say(Tr::tr("Back to the summary")));
}

void RoundScreen::showSummary()
{
    auto [index, scene] = closingScene(*m_round);
    m_index = index;
    enter(Phase::Summary);
    m_screen->board().setScene(std::move(scene));
    m_summary->summarise(*m_round);
    expect(m_round->choice());
}

void RoundScreen::enter(Phase phase)
{
    m_phase = phase;
    const std::array<QWidget*, 4> panels{m_waiting, m_question, m_summary, m_question};
    m_panels->setCurrentWidget(panels.at(static_cast<std::size_t>(phase)));
    m_screen->board().setTarget(BoardWidget::Target::Nothing);
    m_end->setLabel(say(phase == Phase::Replaying ? Tr::tr("Summary") : Tr::tr("End the round")));
    m_end->setVisible(phase != Phase::Summary);
    showHeading();
}

void RoundScreen::showHeading()
{
    const int number = m_index + 1;
    QString title = Tr::tr("Question %1 of %2").arg(number).arg(m_round->length());
    Prose eyebrow = say(Tr::tr("Practice"));
    if (m_phase == Phase::Summary) {
        title = Tr::tr("The round is over");
        eyebrow = Prose(Tr::tr("On the board: question %1").arg(number));
    } else if (m_phase != Phase::Waiting) {
        eyebrow = headingOf(m_round->entries()[m_index].question, m_round->choice().limits.drill);
    }
    if (m_phase == Phase::Replaying) {
        title = Tr::tr("Question %1 again").arg(number);
    }
    m_screen->eyebrow().setProse(eyebrow);
    m_screen->title().setProse(Prose(title));
    m_bar->setSegments(segmentsOf(*m_round));
}

} // namespace wings
