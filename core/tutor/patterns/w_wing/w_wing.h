#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& wWingPattern();

namespace w_wing {

std::vector<Rule> rules();
std::vector<Figure> fakes(const Position& position, Judgement fault);

Leads leads(const Position& position, const std::vector<Cell>& path);

/// Whether the wings are the same pair, apart, and the link's ends share a house and a digit.
bool resembles(const Position& position, const Figure& figure);
bool isMatchingPair(const Position& position, CellSet wings);
bool eachEndSeesAWing(const Figure& figure);

} // namespace w_wing

} // namespace wings
