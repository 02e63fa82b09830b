#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& wxyzWingPattern();

namespace wxyz_wing {

std::vector<Rule> rules();
std::vector<Figure> fakes(const Position& position, Judgement fault);

/// The digits whose places among the cells do not all see each other.
DigitSet looseDigits(const Position& position, CellSet cells);
/// Two or three of the cells that hold as few digits as there are of them.
std::optional<CellSet> smallerPattern(const Position& position, CellSet cells);

} // namespace wxyz_wing

} // namespace wings
