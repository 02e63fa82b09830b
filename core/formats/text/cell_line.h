#pragma once

#include "formats/draft.h"
#include "formats/text_line.h"

#include <vector>

// Puzzles written as runs of 81 or 729 characters, among other fields or words.
namespace wings {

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

} // namespace wings
