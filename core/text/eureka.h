#pragma once

#include "proof/deduction.h"

#include <QString>

#include <span>
#include <variant>
#include <vector>

// Eureka, the notation of the forums: (5=3)r1c2 - (3)r1c5 = (3)r45c5 => r4c2<>5
// `=` is an either-or and `-` a "not both". Two digits in brackets lie in one cell.

namespace wings {

/// Nodes that are joined by `=` and `-` in turn, and then any strikes.
QString eurekaOf(std::span<const ChainNode> nodes, const CandidateSet& strikes = {});
/// For a step that is a chain, whatever its name, as a Y-Wing is too. Else empty.
QString eurekaOf(const Deduction& step, const Proof& proof);

/// A chain as somebody wrote it, right or wrong.
struct WrittenChain {
    Chain nodes;
    /// For each node after the first, whether `=` leads to it.
    std::vector<bool> eitherOrs;
    CandidateSet strikes;
};

/// The chain, or else a message that says what could not be read.
std::variant<WrittenChain, QString> readEureka(const QString& text);
/// The nodes that clicks can go on from. None if it cannot be read.
Chain chainIn(const QString& text);

} // namespace wings
