#pragma once

#include "tutor/coach/advice.h"
#include "tutor/review/move_log.h"

// What the move log makes of each call to the Game, and of each piece of advice.
namespace wings {

/// Undo, redo and restart are kinds of their own.
GameMove moveFor(void (Game::*member)());
/// Only the coach takes a whole step, or goes to a whole position.
GameMove moveFor(void (Game::*member)(const Deduction&), const Deduction& step);
GameMove moveFor(void (Game::*member)(const Position&), const Position& position);
/// All else is the learner's own writing.
template <class Member, class... Arguments>
GameMove moveFor(Member /*member*/, const Arguments&... /*arguments*/)
{
    return {};
}

/// The help that advice gives by being shown, if any: a hint, an argument or a list of steps.
std::optional<GameMove> helpIn(const Advice& advice, const Position& position);
/// The further help that has been taken within its exercise, if any.
std::optional<GameMove> helpTakenIn(const Advice& advice, const Position& position);

} // namespace wings
