#pragma once

#include "proof/deduction.h"
#include "tutor/scene/stage.h"

namespace wings {

/// The rung of hint that shows the whole argument, and so the answer.
inline constexpr int wholeArgumentRungs = 5;

struct Hint {
    /// How much has been given away once it is taken, from 1 to 5, as an Attempt counts it.
    int rungs = 1;
    /// One stage to lay over the exercise, or on the last rung the whole argument.
    Stages stages;

    /// Whether it switches on the aids that coach a search.
    bool startsSearch = false;

    bool isWhole() const { return rungs >= wholeArgumentRungs; }
};

/// Least first.
using Hints = std::vector<Hint>;

/// How much of a wing or chain a hint gives away, least first. The walk-through comes after these.
enum class HintRung { Exists, Search, Digit, Pivot, Wings };

/// The hints that lead a search to this wing or chain.
Hints searchHints(const Position& position, const Deduction& wing,
                  const std::vector<HintRung>& rungs);
/// Those that speak of this one wing, and last its whole search.
Hints hintsTowards(const Position& position, const Deduction& wing);

} // namespace wings
