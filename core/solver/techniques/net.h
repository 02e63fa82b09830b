#pragma once

#include "proof/deduction.h"

#include <optional>

namespace wings::techniques {

/// The smallest net that strikes one of the targets.
std::optional<Deduction> smallestNet(const Position& position, const CandidateSet& targets);

} // namespace wings::techniques
