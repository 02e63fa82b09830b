#include "tutor/progress/finding_pace.h"

#include <algorithm>

namespace wings {
namespace {

constexpr int findsToRise = 2;
constexpr int missesToFall = 2;

SearchLevel shiftedLevel(SearchLevel level, int by)
{
    return static_cast<SearchLevel>(static_cast<int>(level) + by);
}

} // namespace

int FindingPace::findsLeft() const
{
    const int levels = 1 + static_cast<int>(SearchLevel::Bare) - static_cast<int>(m_level);
    return std::max(0, findsToRise * levels - m_clean);
}

void FindingPace::record(bool isClean)
{
    m_clean += isClean ? 1 : 0;
    m_misses = isClean ? 0 : m_misses + 1;
    if (m_clean >= findsToRise && m_level != SearchLevel::Bare) {
        *this = FindingPace(shiftedLevel(m_level, 1));
    } else if (m_misses >= missesToFall && m_level != SearchLevel::Band) {
        *this = FindingPace(shiftedLevel(m_level, -1));
    }
}

void FindingPace::record(const Attempt& attempt)
{
    if (!attempt.isRight() || attempt.hints > 0) {
        record(false);
    } else if (!attempt.aids) {
        *this = FindingPace(SearchLevel::Bare);
    } else {
        // The log does not say which aids were on, but the course sorts only after misses.
        const bool wasShaded = attempt.source == AttemptSource::Lesson;
        *this =
            FindingPace(std::max(m_level, wasShaded ? SearchLevel::Shaded : SearchLevel::Sorted));
    }
}

} // namespace wings
