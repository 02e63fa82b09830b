#include "ui/pages/round_panel.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/quiz/prompt.h"
#include "ui/panels/prose_label.h"

#include <QStackedLayout>

#include <cassert>

namespace wings {

std::vector<StageBar::Segment> segmentsOf(const Round& round)
{
    std::vector<StageBar::Segment> segments;
    for (const Round::Entry& entry : round.entries()) {
        if (!entry.verdict) {
            segments.push_back({StageBar::State::Reached, {}});
        } else {
            segments.push_back({entry.isMiss() ? StageBar::State::Wrong : StageBar::State::Right,
                                topicOf(entry.question)});
        }
    }
    segments.resize(round.length());
    return segments;
}

RoundPanel::RoundPanel(const Context& context, BoardWidget& board, Random random)
    : m_store(context.store),
      m_random(random),
      m_open(context.store),
      m_views(new QStackedLayout(this)),
      m_question(new ExercisePanel(context.appearance, board))
{
    m_views->addWidget(
        new ProseLabel(context.appearance, TextStyle::Muted, say(Tr::tr("Making the question…"))));
    m_views->addWidget(m_question);
    connect(&m_feed, &QuestionFeed::ready, this, [this] {
        if (round()->phase() == Round::Phase::Waiting) {
            advance();
        }
    });
    connect(&m_feed, &QuestionFeed::ranOut, this, [this] {
        if (round()->phase() != Round::Phase::Summary) {
            m_open.cutShort();
            advance();
        }
    });
    connect(m_question, &ExercisePanel::judged, this, [this](Verdict verdict) {
        const int length = round()->length();
        m_open.record(verdict);
        if (round()->length() > length) {
            prepareNext();
        }
        advance();
    });
    connect(m_question, &ExercisePanel::finished, this, [this] {
        m_open.goOn();
        advance();
    });
}

void RoundPanel::expect(const RoundChoice& choice)
{
    // The seed is drawn from a copy, so that start() draws the same.
    m_feed.expect(
        Round(choice, Random(m_random).next()).nextOrder(m_store.learner(), m_store.now()));
}

void RoundPanel::start(RoundChoice choice)
{
    resume(Round(std::move(choice), m_random.next()));
}

void RoundPanel::resume(Round begun)
{
    m_open.open(std::move(begun));
    if (round()->phase() == Round::Phase::Asking) {
        showQuestion();
    }
    if (!round()->isFullySet()) {
        prepareNext();
    }
    advance();
}

void RoundPanel::end()
{
    assert(round());
    m_open.end();
    advance();
}

void RoundPanel::replay(int index)
{
    assert(round());
    m_open.replay(index);
    emit changed();
    showQuestion();
}

void RoundPanel::showQuestion()
{
    m_views->setCurrentWidget(m_question);
    m_question->ask(round()->exercise(), frame());
}

void RoundPanel::prepareNext()
{
    m_feed.prepare(m_open.nextOrder());
}

void RoundPanel::advance()
{
    // A question that is ready while this panel is hidden waits, or it would take the board and
    // start its clock unseen.
    const bool asks = round()->phase() == Round::Phase::Waiting && m_feed.isReady() && isVisible();
    if (asks) {
        m_open.ask(m_feed.take());
        showQuestion();
        if (!round()->isFullySet()) {
            prepareNext();
        }
    } else if (round()->phase() == Round::Phase::Waiting) {
        m_views->setCurrentIndex(0);
    } else if (round()->phase() != Round::Phase::Summary) {
        m_question->setFrame(frame());
    }
    emit changed();
}

ExercisePanel::Frame RoundPanel::frame() const
{
    const bool isCheck = !round()->choice().plans.empty();
    const int number = round()->index() + 1;
    QString next = Tr::tr("Next question");
    if (round()->phase() == Round::Phase::Replaying) {
        next = Tr::tr("Back to the summary");
    } else if (round()->isFullySet()) {
        next = isCheck ? Tr::tr("Finish") : Tr::tr("See how it went");
    }
    if (isCheck && round()->length() == 1) {
        return {.counter = Prose(Tr::tr("Now on a fresh board")),
                .nextLabel = Prose(next),
                .goesOnAfterAMiss = true};
    }
    return {.counter = isCheck
                           ? Prose(Tr::tr("Question %1 of %2").arg(number).arg(round()->length()))
                           : Prose(Tr::tr("%n right so far", nullptr, round()->rightCount())),
            .segments = segmentsOf(*round()),
            .nextLabel = Prose(next),
            .goesOnAfterAMiss = true};
}

void RoundPanel::showEvent(QShowEvent* /*event*/)
{
    if (round()) {
        m_open.resume();
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (round()->phase() == Round::Phase::Waiting) {
                    advance();
                }
            },
            Qt::QueuedConnection);
    }
}

void RoundPanel::hideEvent(QHideEvent* /*event*/)
{
    if (round()) {
        m_open.pause();
    }
}

} // namespace wings
