#pragma once

#include "formats/draft.h"
#include "picture/reading/sighting.h"

#include <map>

namespace wings {

/// Why a person should compare a cell with the picture.
enum class Doubt {
    Hidden,
    Handwritten,
    UnclearValue,
    UnclearMarks,
    /// Its value stands twice in a house. That may be the player's own mistake, as may the rest.
    Clash,
    /// There is no solution with its value.
    DeadEnd,
    /// Its marks disagree with the values, where the other cells' marks agree.
    OddMarks,
    /// Its marks leave out its digit of the solution, where the other cells' marks have theirs.
    LacksDigit,
};

/// Whether it was found by solving, so that to point at its cell may give the solution away.
constexpr bool isSpoiler(Doubt doubt)
{
    return doubt == Doubt::DeadEnd || doubt == Doubt::LacksDigit;
}

using Doubts = std::map<Cell, Doubt>;

/// The values of `draft` in these cells, as givens.
Position valuesIn(const Draft& draft, CellSet cells);

/// The rules of Sudoku only ever add doubts. They change no cell, and they clear none of doubt.
Doubts doubtsAbout(const Draft& draft, const SeenCells& cells);

/// Drops those that the rules raised, and that a correction elsewhere has answered.
void dropAnsweredDoubts(const Draft& draft, Doubts& doubts);

/// What else a cell's value may be, if anything comes close. One that the rules allow comes first.
std::optional<Digit> secondGuess(const Draft& draft, const SeenCells& cells, Cell cell);

} // namespace wings
