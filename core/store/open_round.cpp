#include "store/open_round.h"

#include "store/store.h"
#include "tutor/quiz/sprint.h"

#include <utility>

namespace wings {

std::optional<Round> OpenRound::unfinished() const
{
    return m_store.unfinished().round(m_lesson);
}

void OpenRound::open(Round round)
{
    m_round.emplace(std::move(round));
    // One that is being asked has come from the store, as it is.
    if (m_round->phase() != Round::Phase::Asking) {
        save();
    }
}

QuestionOrder OpenRound::nextOrder()
{
    return m_round->nextOrder(m_store.learner(), m_store.now());
}

void OpenRound::ask(Question question)
{
    m_round->ask(std::move(question), m_store.now());
    save();
}

void OpenRound::record(Verdict verdict)
{
    m_store.attempts().append(m_round->record(verdict, m_store.now()));
    save();
}

void OpenRound::goOn()
{
    m_round->goOn();
    save();
}

void OpenRound::end()
{
    m_round->end();
    save();
}

void OpenRound::cutShort()
{
    m_round->cutShort();
    save();
}

void OpenRound::replay(int index)
{
    m_round->replay(index, m_store.now());
}

void OpenRound::pause()
{
    m_round->pause(m_store.now());
    save();
}

void OpenRound::resume()
{
    m_round->resume(m_store.now());
}

void OpenRound::tick()
{
    if (!runClock(*m_round, m_store.now())) {
        save();
    }
}

void OpenRound::play(const Move& move)
{
    if (const std::optional<Attempt> attempt = playInSprint(*m_round, move, m_store.now())) {
        m_store.attempts().append(*attempt);
        save();
    } else if (m_round->phase() == Round::Phase::Summary || m_round->isPaused()) {
        save();
    }
}

void OpenRound::skip()
{
    skipInSprint(*m_round, m_store.now());
    save();
}

void OpenRound::save()
{
    if (m_round->choice().day.isValid()) {
        m_store.results().keepFive(*m_round);
        return;
    }
    // The score is safe before the sprint is forgotten.
    if (m_round->choice().isSprint && m_round->phase() == Round::Phase::Summary) {
        m_store.results().keepIfBest(*m_round);
    }
    m_store.unfinished().keep(*m_round, m_lesson);
}

} // namespace wings
