#pragma once

#include "proof/deduction.h"
#include "solve/fillings.h"

namespace wings {

/// The checked proof with the fewest inferences that rules out a candidate by these cells alone.
/// It has a contradiction only if it must. None if it takes more than one split.
std::optional<Proof> smallestProof(const Fillings& fillings, Candidate strike);

/// The step that has the proof's cells and makes its strikes: the simplest technique that does,
/// or else the chain that the proof is. None if it has no name.
std::optional<Deduction> nameProof(const Position& position, const Proof& proof);

} // namespace wings
