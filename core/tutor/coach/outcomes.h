#pragma once

#include "tutor/coach/advice.h"
#include "tutor/game/faults.h"
#include "tutor/review/deal.h"
#include "tutor/review/game_review.h"

// What the coach says of the game as it stands: its goal, a step that has been made, a fault, and
// the finish.
namespace wings {

/// The latest step beyond routine that has been made, by whoever.
struct Breakthrough {
    Reasoning reasoning;
    Remark remark;
    /// Whether the board is still as that step left it, so that it can be drawn.
    bool isFresh = true;
};

/// For a moment that wingJustFound() gave.
Breakthrough breakthroughIn(const Moment& found);
Remark reportOfTaking(const Deduction& step);

/// While nothing is asked. It gives nothing away but what follows from a fresh breakthrough.
Advice restingAdvice(const Game& game, const std::optional<Deal>& deal,
                     const std::optional<Breakthrough>& breakthrough);
/// The review is null until it has been made.
Advice solvedAdvice(const Game& game, const std::optional<Deal>& deal, const GameReview* review);
/// The button that leads on from a solved puzzle.
Prose onwardLabel(const std::optional<Deal>& deal);

/// Whether cells that were found by solving are pointed at.
enum class Spoilers { Hidden, Shown };
Advice faultAdvice(const Game& game, const Diagnosis& diagnosis,
                   const std::optional<Command>& pending, Spoilers spoilers);
Advice notesOrCandidatesAdvice(const Diagnosis& diagnosis, const std::optional<Command>& pending);

} // namespace wings
