#pragma once

#include "tutor/progress/attempt.h"

namespace wings {

/// How much help a search comes with, from the most to none.
enum class SearchLevel {
    Band,   ///< As Sorted, on three boxes only.
    Sorted, ///< As Shaded, and the tutor sorts each start's neighbours.
    Shaded, ///< The cells to try are shaded.
    Bare,
};

/// Follows a learner's finds. Two clean ones take an aid away, and two misses in a row give one
/// back. A find is clean if it is right at the first try, with no hint, and with no aid if it
/// was set with none.
class FindingPace {
public:
    explicit FindingPace(SearchLevel level = SearchLevel::Sorted) : m_level(level) {}

    SearchLevel level() const { return m_level; }
    /// The clean finds that it still takes to have made two with no aids.
    int findsLeft() const;

    /// A find that was set at the present level.
    void record(bool isClean);
    /// A first answer that was set anywhere. It lifts the level no higher than it shows.
    void record(const Attempt& attempt);

private:
    SearchLevel m_level;
    int m_clean = 0;
    int m_misses = 0;
};

} // namespace wings
