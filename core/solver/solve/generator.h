#pragma once

#include "grid/position.h"
#include "proof/deduction.h"
#include "solve/random.h"

#include <optional>
#include <span>

namespace wings {

struct RandomPuzzle {
    Position puzzle;
    Position solution;
};

/// A fresh puzzle of any difficulty, with one solution and no clue to spare.
RandomPuzzle randomPuzzle(Random& random);

struct GeneratedPuzzle {
    Position puzzle;
    /// Where every earlier technique first runs out.
    Position stalled;
};

/// A new puzzle with one solution that stalls on everything simpler than `wing`, one of the wing
/// tier, and is finished with it.
GeneratedPuzzle generate(Technique wing, Random& random);

// A game is a puzzle to play by hand. Its clues have half-turn symmetry. Singles, pointing,
// claiming, pairs and its wings finish it, and easiestPath takes nothing else. Most tries make
// none, so a caller can report progress or give up between them.

/// Its wings are wingsOfGame(wing). Without `wing`, the others do not finish it, even with all the
/// basics and chains of two links.
std::optional<GeneratedPuzzle> tryGame(Technique wing, Random& random);
/// Tries until there is one.
GeneratedPuzzle generateGame(Technique wing, Random& random);
/// It takes three or more wings of these kinds, whichever are chosen. The basics and chains of two
/// links do not finish it.
std::optional<Position> tryGameOfSeveral(std::span<const Technique> kinds, Random& random);

/// A position of a new puzzle where the basics and the Y-, XYZ- and W-Wing are stuck, and `wing`,
/// a harder one, strikes something. Far quicker than generate(), as the rest may take any
/// technique.
Position stallWith(Technique wing, Random& random);

} // namespace wings
