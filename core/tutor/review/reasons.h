#pragma once

#include "tutor/review/moments.h"

// Why a move is right, or wrong. The solution is never given as a reason.
namespace wings {

/// Which steps may count as the reason for a move.
struct ReasonWanted {
    /// The technique that the log names for it, which goes before any other.
    std::optional<Technique> technique;
    /// On most boards some long chain fits any move. So a learner is credited only with a short
    /// step, or one no longer than the easiest on the board. The coach's may be of any length.
    bool mustBeShort = true;
    /// The wing that the puzzle was dealt for, which goes before all but those seen at a glance.
    std::optional<Technique> madeFor;
};

/// The steps beyond the basics that make the effect's strike, or leave its entry a single: in this
/// position, or after the basic steps that only strike. The likeliest to have been seen is first.
std::vector<Reasoning> reasonsFor(const Position& position, const MoveEffect& effect,
                                  const ReasonWanted& wanted);
/// The same for an entry that takes several such steps, none of which allows an entry before the
/// last: one who writes no marks must keep those in mind. The basics must have run out.
std::vector<Reasoning> reasonsInSteps(const Position& position, Candidate entry,
                                      std::optional<Technique> madeFor = {});
/// An argument for the effect that rests on there being one solution.
std::optional<UniquenessMove> uniquenessFor(const Position& position, const MoveEffect& effect);

/// The step that rules out a false candidate, or places a true one. Only if there is none in this
/// position do others lead up to it.
std::optional<Reasoning> reasonToDecide(const Position& position, Candidate candidate, bool isTrue,
                                        std::optional<Technique> madeFor = {});

} // namespace wings
