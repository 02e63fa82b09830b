#pragma once

#include "grid/position.h"
#include "proof/proof.h"

namespace wings {

/// The candidates of which a split says that one is true.
CandidateSet optionsOf(const Position& position, const Split& split);

enum class ProofCheck { Sound, SplitNotExhaustive, InferenceDoesNotFollow, StrikeNotRuledOut };

/// Knows no technique. A proof is sound if its cases cover the split, each inference follows from
/// the position and those before it, and every case rules out every strike or
/// comes to the contradiction that it names.
ProofCheck check(const Position& position, const Proof& proof);

} // namespace wings
