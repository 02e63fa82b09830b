#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& xyChainPattern();

namespace xy_chain {

std::vector<Rule> rules();
std::vector<Figure> fakes(const Position& position, Judgement fault, int length, Random& random);

/// The figure of a chain, from its candidates in order.
Figure figureOf(Chain chain);
/// The figure's cells in order. Either end may have been named first.
std::vector<Cell> routeOf(const Position& position, const Figure& figure);
/// Counts 1 for each cell that sees the next, and 1 more if they share a digit.
int routeQuality(const Position& position, const std::vector<Cell>& route);
/// Both candidates of each cell in turn, for as long as each has the digit that the last one
/// passes on. They are the figure's own, if it shows any.
Chain trace(const Position& position, const Figure& figure);

} // namespace xy_chain

} // namespace wings
