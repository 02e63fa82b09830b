#pragma once

#include "formats/text/grid_row.h"
#include "formats/text_line.h"

// Lines that may be a row of a grid, or may be prose. Each is a row only where a grid lacks one.
namespace wings {

/// A row with cells that cannot be read, or with words before or after it, for a line that
/// readGridRow does not take.
std::optional<GridRow> readLooseRow(const QString& symbols);

/// Whether a grid lacks `row`: the one whose rows are `above`, or else one that it would start,
/// with the `following` lines.
bool isRowWanted(const GridRow& row, const GridRows& above, LineQueue& following);

} // namespace wings
