#pragma once

#include "proof/deduction.h"

// The steps that a chain makes.
namespace wings::techniques {

/// A Chain, or a GroupedChain if it has a group.
Deduction chainStep(const Position& position, Chain chain);
/// Both candidates of each cell are in the chain, and its ends have the same digit.
Deduction xyChain(const Position& position, Chain chain);

} // namespace wings::techniques
