#pragma once

#include "formats/draft.h"
#include "picture/reading/sighting.h"

namespace wings {

/// Which values the player entered. They are handwritten, or differ from the rest in colour, weight
/// or background while the rest have one solution. Failing that, only colour counts.
CellSet guessEntries(const Draft& draft, const SeenCells& cells);

/// The values of `draft` in these cells, as givens.
Position valuesIn(const Draft& draft, CellSet cells);

} // namespace wings
