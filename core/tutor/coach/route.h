#pragma once

#include "solve/path.h"
#include "text/prose.h"
#include "tutor/game/game.h"

#include <span>
#include <vector>

namespace wings {

/// The routine steps from a position, and what waits where they run out.
struct Route {
    enum class Ending {
        Step,   ///< A wing, a chain or a net.
        Reveal, ///< Beyond what the tutor teaches.
        Solved, ///< The routine steps finish the puzzle.
        Open,   ///< Nothing more is found, and there is no one solution to reveal.
    };

    Position start;
    Path routine;
    Ending ending = Ending::Open;
    /// At the end of the routine steps: the ways on, easiest first; or the one reveal.
    std::vector<Deduction> choices;
    /// Wings that are on the board at the start, although the puzzle is solved without them.
    std::vector<Deduction> extras;
};

/// Whether the first of them is a wing, and not a chain or anything else.
bool beginsWithWing(const std::vector<Deduction>& steps);

/// The ways on, easiest first. Whoever asked for a puzzle with some wing came to meet that wing, so
/// while a step that it was made for is there, no other is offered.
std::vector<Deduction> waysToOffer(const Position& position, std::optional<Technique> madeFor);

/// Takes every routine step. The game's position must be sound.
Route routeToNextWing(const Game& game);
/// The same, but it takes no step if a wing on this board is as good as what the steps lead to: a
/// Y-Wing always is, another simple wing is if they lead to a chain, and any wing is if they lead
/// nowhere. If they finish the puzzle, the wings on this board are its extras.
Route routeToNearestWing(const Game& game);
/// Takes no step, as these wings are here.
Route routeWithoutSteps(const Position& position, std::vector<Deduction> wings);

/// Which simpler steps the route takes, and how many cells they fill. Empty if none.
Prose stepsTaken(const Route& route);
/// What there is at its end, giving no more away than that.
Prose outlookOf(const Route& route);

/// The position in which the step with this index is taken.
Position positionBefore(Position start, const std::vector<Deduction>& steps, int index);

/// How long a solving path is, what it needs beyond routine, and whether it ends in a solution.
Prose overviewOf(const Path& path);

} // namespace wings
