#pragma once

#include "proof/deduction.h"

#include <vector>

namespace wings::techniques {

// The steps that a chain makes. Its candidates are in the order of Deduction::chain.

Deduction alternatingChain(const Position& position, std::vector<Candidate> chain);
/// The same from nodes, which makes a grouped chain if any is a group.
Deduction chainOf(const Position& position, std::vector<ChainNode> nodes);
/// Both candidates of each cell are in the chain, and its ends have the same digit.
Deduction xyChain(const Position& position, std::vector<Candidate> chain);

} // namespace wings::techniques
