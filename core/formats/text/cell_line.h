#pragma once

#include "formats/draft.h"
#include "formats/text_line.h"

#include <vector>

// Puzzles written as runs of 81 or 729 characters, among other fields or words. The longer is a
// Sukaku, with nine for each cell: place k holds digit k if it is a candidate, and else a blank.
namespace wings {

/// The candidates of one cell, if these are its nine characters of a Sukaku.
std::optional<DigitSet> sukakuCell(QStringView symbols);
/// Whether these are one row of a Sukaku, which is as long as a whole puzzle's line.
bool isSukakuRow(QStringView symbols);

/// The commonest line by far, read without a search: 81 digits and dots, and nothing else.
std::optional<Position> readBareLine(QStringView symbols);

struct CellLine {
    std::vector<Draft> puzzles;
    /// The text around them.
    QString rest;
};

/// Throws a ReadError at a run that is clearly meant as a puzzle, and is not one.
CellLine readCellLine(const TextLine& line);

/// Takes from `following` the rest of a run that wrapping broke, if the pieces add up exactly.
void unwrapCells(TextLine& line, LineQueue& following);
/// Takes from `following` the rest of a quoted field that a line break cut, after a puzzle in CSV.
void closeQuotedField(TextLine& line, LineQueue& following);

} // namespace wings
