#pragma once

#include "grid/position.h"

#include <vector>

// Arguments that rest on the puzzle having one solution. They are recognised, since players use
// them, but no path or hint takes one, and they have no Proof.
namespace wings {

/// Some cells must not all be left with just a pair of digits, since any solution would then have
/// a twin.
struct UniquenessArgument {
    enum class Kind {
        /// Three corners are the pair, so the fourth is neither digit.
        RectangleType1,
        /// Two corners are the pair, and the others have one more digit, which one of them is.
        RectangleType2,
        /// Two corners are the pair, and one of its digits must be in the others, so they are not
        /// the second.
        RectangleType4,
        /// But for one candidate, each cell has two, and each digit two places in every house.
        BugPlusOne,
    };

    Kind kind = Kind::RectangleType1;
    /// The four corners, or the one cell of a BUG+1 that has the extra candidate.
    CellSet cells;
    DigitSet pair;
    CandidateSet strikes;

    bool operator==(const UniquenessArgument&) const = default;
};

/// Each that strikes something, and none that the position defeats by having several solutions.
/// One whose strikes are half made is still found.
std::vector<UniquenessArgument> uniquenessArguments(const Position& position);
/// The same by their looks alone. Their strikes may be false.
std::vector<UniquenessArgument> uniquenessShapes(const Position& position);

} // namespace wings
