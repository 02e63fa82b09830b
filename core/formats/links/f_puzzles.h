#pragma once

#include "formats/draft.h"

// The links of f-puzzles, which SudokuPad takes too: JSON, packed by lz-string.
namespace wings {

/// From the packed part of a link. Throws a ReadError at a variant, or a damaged or oversized one.
Draft readFPuzzles(const QString& packed);

} // namespace wings
