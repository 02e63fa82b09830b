#pragma once

#include "grid/position.h"

// Almost locked sets are recognised in what a learner claims. No path looks for them.
namespace wings::techniques {

/// Whether they are empty cells of one house, with one more digit than cells. They can then lack
/// only one of those digits.
bool isAlmostLocked(const Position& position, CellSet cells);

/// Whether the cells are two such sets that make this strike as an ALS-XZ.
bool isAlsXz(const Position& position, CellSet cells, Candidate strike);

} // namespace wings::techniques
