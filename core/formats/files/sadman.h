#pragma once

#include "formats/draft.h"

#include <QString>

// The .sdk files of SadMan Sudoku and SudoCue.
namespace wings {

enum class SadManSection { Puzzle, State, PencilMarks, Other };

/// The section that a line such as `[State]` opens.
std::optional<SadManSection> sadManSection(const QString& symbols);
/// Adds the grid of a later section to the puzzle. Throws a ReadError if they disagree.
void applySadManSection(SadManSection section, const Draft& grid, Draft& puzzle);
/// The letter of a header line such as `#D Hard one`.
std::optional<QChar> sadManHeader(const QString& symbols);

} // namespace wings
