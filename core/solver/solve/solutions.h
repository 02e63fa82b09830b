#pragma once

#include "grid/position.h"

#include <optional>
#include <vector>

namespace wings {

class Bands;

/// Up to `most` ways to fill the grid that keep its values and respect its marks.
std::vector<Position> solutions(const Position& position, int most = 2);
/// The number of such ways, counting no further than `most`.
int countSolutions(const Position& position, int most = 2);
bool hasSolution(const Bands& grid);
/// The solution, if there is exactly one.
std::optional<Position> uniqueSolution(const Position& position);

} // namespace wings
