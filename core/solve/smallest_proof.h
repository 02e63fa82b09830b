#pragma once

#include "proof/deduction.h"
#include "solve/fillings.h"

namespace wings {

/// The checked proof with the fewest inferences that rules out a candidate by these cells alone.
/// None if that takes more than one split, or a case that ends in a contradiction.
std::optional<Proof> smallestProof(const Fillings& fillings, Candidate strike);

/// The cells that a proof reasons about. Its targets are not among them merely as targets.
CellSet cellsOf(const Proof& proof);

/// The step that has the proof's cells and makes its strikes: the simplest technique that does,
/// or else the chain that the proof is. None if it has no name.
std::optional<Deduction> nameProof(const Position& position, const Proof& proof);

} // namespace wings
