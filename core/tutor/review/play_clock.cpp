#include "tutor/review/play_clock.h"

#include <algorithm>

namespace wings {

void PlayClock::advanceTo(const QDateTime& now)
{
    // After a longer silence, the computer has slept or its clock has been set.
    constexpr PlayTime longestSilence = std::chrono::seconds(5);
    if (isRunning()) {
        m_played += std::clamp(PlayTime(m_lastTold.msecsTo(now)), {}, longestSilence);
        m_lastTold = now;
    }
}

void PlayClock::setRunning(bool runs, const QDateTime& now)
{
    advanceTo(now);
    m_lastTold = runs ? now : QDateTime();
}

} // namespace wings
