#pragma once

#include "solve/path.h"

#include <optional>
#include <vector>

// The coach's order. After the basics it looks at the steps that are about as easy as the easiest,
// and takes the one that frees the most digits.
//
// `madeFor` is the wing that a puzzle was dealt for. While one of wingsOfGame(madeFor) strikes
// something, no other step beyond the basics is offered.

namespace wings {

/// Steps up to this one are seen at a glance, so they are easier than any other, however small.
inline constexpr Technique hardestAtAGlance = Technique::WWing;

/// Those of the first five that are simpler than this wing, and then the wing itself.
std::vector<Technique> wingsOfGame(Technique madeFor);

/// A Reveal, as the last resort, needs exactly one solution.
std::optional<Deduction> easiestStep(const Position& position,
                                     std::optional<Technique> madeFor = std::nullopt);
/// Takes that step again and again.
Path easiestPath(const Position& start, std::optional<Technique> madeFor = std::nullopt);
/// What easiestPath would come to, faster since it skips the basic steps.
Summary easiestSummary(const Position& start);

/// Beyond the basics: every wing, and the shortest chains and net, less any of those whose strikes
/// are all made more easily. The first is easiestStep's, unless that is a basic step; the rest
/// follow, easiest first.
std::vector<Deduction> waysOn(const Position& position,
                              std::optional<Technique> madeFor = std::nullopt);
/// How many more cells the basics fill after this step than without it.
int digitsFreedBy(const Position& position, const Deduction& step);

/// The easiest step that rules out this candidate, with no other strike. It may be a single that
/// does so by its placement. None if no one step is found that does.
std::optional<Deduction> stepAgainst(const Position& position, Candidate target);
/// The proof of such a step. A basic step, which has none of its own, gets the smallest that its
/// cells or any others give; none if it takes more than one split, as a Swordfish can.
std::optional<Proof> proofAgainst(const Position& position, const Deduction& step,
                                  Candidate target);

} // namespace wings
