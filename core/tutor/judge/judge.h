#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

// One judge for every claim. It first works out what the cells prove, with no notion of a
// technique. A proved strike is right, and any other is answered with a witness. Patterns only
// give names, and better words.

/// More cells than this are judged only if each has two candidates.
inline constexpr int mostCellsJudged = 12;
/// Why these cells are too few or too many to judge, if they are.
std::optional<Prose> sizeError(const Position& position, CellSet cells);
/// Why the figure cannot be judged: a cell named twice, or too few or many for its technique.
std::optional<Prose> shapeError(const Figure& figure);

/// "These cells strike these candidates." With no strikes, whether they strike anything. If the
/// claim is wrong, it is explained as the wing `assumed`, or else as one that the cells resemble.
Feedback judge(const Position& position, CellSet cells, const CandidateSet& strikes = {},
               std::optional<Technique> assumed = {});
/// "These cells are this wing, in these parts." The figure must have no shape error.
Feedback judge(const Position& position, const Figure& figure, const CandidateSet& strikes = {});
/// "These are all that this wing or chain strikes."
Feedback judgeStrikes(const Position& position, const Deduction& wing, const CandidateSet& strikes);

/// The step, of any technique, that has exactly these cells.
std::optional<Deduction> patternFormedBy(const Position& position, CellSet cells);

} // namespace wings
