#pragma once

#include "proof/deduction.h"
#include "tutor/exercise/exercise.h"

namespace wings::course {

/// Whether the puzzle is unfinished, and no basic step applies.
bool isStuck(const Position& position);

/// A first meeting with any wing, on a stuck puzzle where it strikes something. In the first step
/// the learner tries each case, strikes the candidate that all of them lose, and sees what follows.
/// Only the second names the wing.
std::vector<Problem> stuckPuzzleSteps(const Position& position, const Deduction& wing);

} // namespace wings::course
