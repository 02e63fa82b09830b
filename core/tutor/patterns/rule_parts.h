#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

// What the rules and the fakes of several wings are made of.

/// The answer of a rule that is kept.
inline Verdict kept(const Prose& evidence = {})
{
    return {.message = evidence};
}

/// The verdict on a cell that has not the number of candidates that its part needs.
Verdict wrongSize(Scene scene, Cell cell, int wanted);
/// The rule that some cells hold no more digits than there are cells.
Verdict countDigits(Scene scene, CellSet cells);
/// "r1c1 sees r1c5 in row 1." for each of `from` that sees one of `to`.
Prose sightText(CellSet from, CellSet to);

Roles pivotAndWings(const Figure& figure, const Role& pivot = Role::pivot());

/// Whether two cells lie so that a hasty eye could think that they see each other: in the same
/// row or column of boxes, or on a diagonal.
bool almostSee(Cell a, Cell b);
/// Whether a cell outside `pattern` sees all of `holders` and has one of `digits`.
bool hasBait(const Position& position, CellSet pattern, CellSet holders, DigitSet digits);

} // namespace wings
