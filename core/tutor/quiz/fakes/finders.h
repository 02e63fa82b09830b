#pragma once

#include "tutor/quiz/fakes.h"

// Each gives the figures that have one fault and are otherwise sound. The judge has the last word.
namespace wings {

std::vector<Figure> threeCellFakes(Technique technique, const Position& position, Judgement fault);
std::vector<Figure> wWingFakes(const Position& position, Judgement fault);
std::vector<Figure> fourCellFakes(const Position& position, Judgement fault);
std::vector<Figure> chainFakes(const Position& position, Judgement fault, int length,
                               Random& random);

/// The figure of a chain, from its candidates in order.
Figure chainFigure(std::vector<Candidate> chain);

/// Whether two cells lie so that a hasty eye could think that they see each other: in the same
/// row or column of boxes, or on a diagonal.
bool almostSee(Cell a, Cell b);

/// Whether a cell outside `pattern` sees all of `holders` and has one of `digits`.
bool hasBait(const Position& position, CellSet pattern, CellSet holders, DigitSet digits);

} // namespace wings
