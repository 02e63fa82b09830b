#pragma once

#include "formats/draft.h"

#include <QString>

// sudoku.coach's state: `SCv7_32_`, and then JSON, deflated and written in base 32.
namespace wings {

/// Throws a ReadError at another version, a variant, or a damaged or oversized state.
Draft readSudokuCoach(QStringView state);
/// Whether `next` is more of a state that ends `symbols`.
bool continuesSudokuCoach(const QString& symbols, const QString& next);

} // namespace wings
