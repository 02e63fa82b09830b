#pragma once

#include "formats/draft.h"

#include <QString>

// The moves that follow the grid in Simple Sudoku's .ss files: `Innd` enters digit d in cell nn,
// and `Ennddd` strikes it.
namespace wings {

bool isSimpleSudokuMove(const QString& symbols);
/// Throws a ReadError at a cell or digit that does not exist, or a change to a given.
void applySimpleSudokuMove(QStringView move, Draft& puzzle);

} // namespace wings
