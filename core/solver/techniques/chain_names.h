#pragma once

#include "proof/deduction.h"

#include <span>

namespace wings::techniques {

/// The usual name of an alternating chain in this position, whichever way round it is written.
ChainName nameOfChain(const Position& position, std::span<const ChainNode> chain);

} // namespace wings::techniques
