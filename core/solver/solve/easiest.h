#pragma once

#include "solve/path.h"

#include <optional>
#include <vector>

// The steps in the order that is easiest to follow: the basics; a Y-, XYZ- or W-Wing; and then the
// smallest proof of one strike, a pattern with a name winning ties.

namespace wings {

/// Steps up to this one are seen at a glance, so they go before any other proof, however small.
inline constexpr Technique hardestAtAGlance = Technique::WWing;

/// A Reveal, as the last resort, needs exactly one solution.
std::optional<Deduction> easiestStep(const Position& position);
/// Takes the easiest step again and again.
Path easiestPath(const Position& start);

/// Beyond the basics: every wing, and the shortest chains and net, less any of those whose strikes
/// are all made more easily. Easiest first.
std::vector<Deduction> waysOn(const Position& position);

/// The easiest step that rules out this candidate, with no other strike. It may be a single that
/// does so by its placement. None if no one step is found that does.
std::optional<Deduction> stepAgainst(const Position& position, Candidate target);
/// The proof of such a step. A basic step, which has none of its own, gets the smallest that its
/// cells or any others give; none if it takes more than one split, as a Swordfish can.
std::optional<Proof> proofAgainst(const Position& position, const Deduction& step,
                                  Candidate target);

} // namespace wings
