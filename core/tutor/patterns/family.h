#pragma once

#include "tutor/patterns/argument.h"

#include <memory>

// The parts that more than one family is built from. Nothing outside this folder needs them.
namespace wings {

/// The closing of an argument in which `digit` lands in one of `cells`.
Closing landingClosing(CellSet cells, Digit digit, const Prose& landingName);

/// The wing's pivot and wings, with nothing that joins them.
Figure bareFigureOf(const Deduction& wing);
Roles rolesFor(const Figure& figure, const Role& pivot, const Role& wing);
/// The framing that has the cells in the roles of the wing's figure.
Framing figureFraming(const Argument& argument);
/// What the solver recognises in the figure's cells, with the same wings if its shape has any.
std::vector<Deduction> recognisedIn(const Position& position, const Figure& figure);

/// The answer of a rule that is kept.
inline Feedback kept(const Prose& evidence = {})
{
    return {.message = evidence};
}

/// The feedback on a cell that has not the number of candidates that its part needs.
Feedback wrongSize(Scene scene, Cell cell, int wanted);
/// The rule that some cells hold no more digits than there are cells.
Feedback countDigits(Scene scene, CellSet cells);
/// "r1c1 sees r1c5 in row 1." for each of `from` that sees one of `to`.
Prose sightText(CellSet from, CellSet to);

/// Whether two cells lie so that a hasty eye could think that they see each other: in the same
/// row or column of boxes, or on a diagonal.
bool almostSee(Cell a, Cell b);
/// Whether a cell outside `pattern` sees all of `holders` and has one of `digits`.
bool hasTarget(const Position& position, CellSet pattern, CellSet holders, DigitSet digits);

} // namespace wings
