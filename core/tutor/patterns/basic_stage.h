#pragma once

#include "proof/deduction.h"
#include "tutor/scene/stage.h"

namespace wings {

/// A basic step or a reveal: its highlight, and a sentence or two of reasoning.
Stage basicStage(const Position& position, const Deduction& step);

/// Every candidate that is the last in its cell, or the last place for its digit in a house.
CandidateSet singlesOf(const Position& position);
/// The singles that are there after these strikes, and were not before.
std::vector<Deduction> singlesOpenedBy(const CandidateSet& strikes, const Position& before);

} // namespace wings
