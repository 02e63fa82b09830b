#pragma once

#include "proof/deduction.h"
#include "tutor/exercise/exercise.h"

namespace wings::course {

/// Whether no basic step applies, and yet they fill a cell once the wing has struck.
bool opensStuckPuzzle(const Position& position, const Deduction& wing);

/// A first meeting with any wing, on a stuck puzzle that it opens. In the first step
/// the learner tries each case, strikes the candidate that all of them lose, and sees what follows.
/// Only the second names the wing.
std::vector<Problem> stuckPuzzleSteps(const Position& position, const Deduction& wing);

} // namespace wings::course
