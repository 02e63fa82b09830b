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
    /// Its one digit may be a value or a mark. The cells with this doubt are all the one or the
    /// other.
    ValueOrMark,
    /// Its value stands twice in a house. That may be the player's own mistake, as may the rest.
    Clash,
    /// There is no solution with its value.
    DeadEnd,
    /// Its marks disagree with the values, where the other cells' marks agree.
    OddMarks,
    /// Its marks leave out its digit of the solution, where the other cells' marks have theirs.
    LacksDigit,
};

/// Whether the cell looked clear, and only the rules of Sudoku raised it.
constexpr bool isFromRules(Doubt doubt)
{
    return doubt >= Doubt::Clash;
}

/// Whether it was found by solving, so that to point at its cell may give the solution away.
constexpr bool isSpoiler(Doubt doubt)
{
    return doubt == Doubt::DeadEnd || doubt == Doubt::LacksDigit;
}

using Doubts = std::map<Cell, Doubt>;

CellSet cellsWith(Doubt doubt, const Doubts& doubts);

/// The values of `draft` in these cells, as givens.
Position valuesIn(const Draft& draft, CellSet cells);

/// Whether its values, or else its clues alone, have exactly one solution. If not, the reading as a
/// whole is in doubt.
bool makesPuzzle(const Draft& draft);

/// The rules of Sudoku only ever add doubts. They change no cell, and they clear none of doubt.
Doubts doubtsAbout(const Draft& draft, const SeenCells& cells);

/// Drops those that the rules raised, and that a correction elsewhere has answered.
void dropAnsweredDoubts(const Draft& draft, Doubts& doubts);

/// What else a cell's value may be, if anything comes close. One that the rules allow comes first.
std::optional<Digit> secondGuess(const Draft& draft, const SeenCells& cells, Cell cell);

} // namespace wings
