#pragma once

#include "tutor/quiz/question.h"

namespace wings {

/// The candidates of the wing's digit that see a place where it may land, and yet survive.
CandidateSet decoysOf(const Position& position, const Deduction& wing);

/// Grows with the decoys, the targets and the size of the shape; and where there is searching to
/// do, with the two-candidate cells to search through. It compares questions of one skill only.
int hardnessOf(const Question& question);
Difficulty difficultyOf(const Question& question);

} // namespace wings
