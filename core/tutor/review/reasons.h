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
};

/// The easiest step beyond the basics that makes the effect's strike, or leaves its entry a single.
std::optional<Reasoning> reasonFor(const Position& position, const MoveEffect& effect,
                                   const ReasonWanted& wanted);
/// The same for an entry that takes several such steps, none of which allows an entry before the
/// last: one who writes no marks must keep those in mind. The basics must have run out.
std::optional<Reasoning> reasonInSteps(const Position& position, Candidate entry);

/// The step that rules out a false candidate, or places a true one, with those that must precede
/// it.
std::optional<Reasoning> reasonToDecide(const Position& position, Candidate candidate, bool isTrue);

/// The position after every basic step that strikes, with nothing entered.
Position afterBasicStrikes(Position position);

} // namespace wings
