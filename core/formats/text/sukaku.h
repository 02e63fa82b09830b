#pragma once

#include "formats/draft.h"

// Nine characters for each cell: place k holds digit k if it is a candidate, and else a blank.
namespace wings {

inline constexpr qsizetype sukakuLength = qsizetype{Cell::count} * Digit::count;

/// The candidates of one cell, if these are nine such characters.
std::optional<DigitSet> sukakuCell(QStringView symbols);
/// Whether these are one row of such a string, which is as long as a whole puzzle's line.
bool isSukakuRow(QStringView symbols);
/// From 729 characters. Throws a ReadError if a digit is out of its place.
Draft readSukaku(QStringView symbols);

} // namespace wings
