#include "tutor/coach/coach.h"

namespace wings {

// The coach as the keeper of the move log.

void Coach::logChange(GameMove move)
{
    // The coach only writes down a strike that the learner has worked out, in an exercise or as a
    // chain.
    if (move.technique && (m_advice.field || (m_advice.exercise && m_advice.exercise->isDone()))) {
        move.actor = Actor::Learner;
    }
    m_log.add(move, m_game);
}

void Coach::logHelp(const std::optional<GameMove>& help)
{
    if (help) {
        m_log.add(*help, m_game);
    }
}

} // namespace wings
