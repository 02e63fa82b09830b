#pragma once

#include "tutor/coach/advice.h"

// The hints of a game. They are those of an exercise, laid over a board that can still be edited.
namespace wings {

/// About the easiest step. Null if nothing can be deduced or revealed. The position must be sound.
std::shared_ptr<const Ladder> ladderToWayOn(const Game& game);
/// About the step that stepAgainst() gave for this target.
std::shared_ptr<const Ladder> ladderAgainst(const Position& position, const Deduction& step,
                                            Candidate target);

/// One hint of a ladder, which is not the search.
Advice hintAdvice(const ShowHint& shown);
/// Coaches a search for a wing like this one, which is on the board.
Advice searchAdvice(const Position& position, const Deduction& wing);

} // namespace wings
