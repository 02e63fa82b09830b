#pragma once

#include "proof/deduction.h"

#include <QString>

#include <span>

// Eureka, the notation of the forums: (5=3)r1c2 - (3)r1c5 = (3)r45c5 => r4c2<>5
// `=` is an either-or and `-` a "not both". Two digits in brackets lie in one cell.

namespace wings {

/// Nodes that are joined by `=` and `-` in turn, and then any strikes.
QString eurekaOf(std::span<const ChainNode> nodes, const CandidateSet& strikes = {});
/// For a step that is a chain, whatever its name, as a Y-Wing is too. Else empty.
QString eurekaOf(const Deduction& step, const Proof& proof);

/// The nodes that clicks can go on from. None if it cannot be read, or a term has several digits.
Chain chainIn(const QString& text);

} // namespace wings
