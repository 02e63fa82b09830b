#pragma once

#include "solve/path.h"
#include "tutor/coach/advice.h"

// The way from a position to its next hard step, and the lists of steps.
namespace wings {

/// The routine steps from a position, and what waits where they run out.
struct Route {
    Position start;
    Path routine;
    /// At their end: the ways on, easiest first, or the one reveal. None if the puzzle is solved
    /// there, or has several solutions and no step.
    std::vector<Deduction> choices;

    bool solves() const { return routine.end.isFull(); }
    bool endsAtArgument() const;
};

bool beginsWithWing(const std::vector<Deduction>& steps);

/// Takes every routine step. The game's position must be sound.
Route routeToNextWing(const Game& game);
/// The same, but it takes no step if a wing on this board is as good as what the steps lead to: a
/// Y-Wing always is, another simple wing is if they lead to a chain, and any wing is if they lead
/// nowhere.
Route routeToNearestWing(const Game& game);

Offer offerToSkip();
/// What kind of step it is, giving no more away than that.
Prose presenceOf(const Deduction& step);

/// For the board at the route's end: the way on is left for the learner to find.
Advice arrivalAdvice(const Route& route, std::optional<Technique> madeFor);
/// The same, with the argument for the first way on.
Advice explanationAtEnd(const Route& route);
/// For a route that solves the puzzle, and has not been taken.
Advice noWingNeededAdvice(const Route& route);

/// The basics are listed only on request, since their singles are digits of the solution.
enum class Listed { WaysOn, BasicsToo };
Advice waysAdvice(const Position& position, Listed listed);
Advice solvingPathAdvice(const Position& start, const Path& path);
Advice stepsTakenAdvice(const ListSteps& taken);

} // namespace wings
