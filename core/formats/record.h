#pragma once

#include "grid/position.h"

#include <QDateTime>
#include <QString>

#include <optional>

namespace wings {

/// What an export of the library says of a puzzle, besides its name and position.
struct LibraryDetails {
    QString comment;
    /// Invalid if it was never opened.
    QDateTime opened;
    /// Empty if it was in none. Nothing for an export that is older than collections.
    std::optional<QString> collection;
    /// For an entry of a set, as written: see SetTask.
    QString question{};
    QString pattern{};
};

/// One puzzle of a file, or one stretch of it that was meant as a puzzle and could not be read.
struct PuzzleRecord {
    /// It may break the rules: see diagnose().
    std::optional<Position> position;
    /// Why there is no position, as plain text that names the line.
    QString message;
    /// The title or comment that the file gives the puzzle, if any. Plain text, never markup.
    QString name;
    /// Where it starts, from 1.
    qint64 line = 1;
    /// Whether it came with marks. The position cannot tell, if none of them has been struck.
    bool hasMarks = false;
    /// For a grid with too few or too many cells: those that were read, a symbol for each.
    QString cellsRead;
    /// Set if it comes from an export of the library.
    std::optional<LibraryDetails> library;
    /// Marks that the file keeps apart, as notes in the corners. In the position they stand in for
    /// the marks of a cell that has no others.
    CandidateSet cornerNotes;
    /// The empty cells that came with no other marks, where the format can leave a cell so.
    CellSet unmarked;
    /// From a board that Wing Tutor wrote: the words for its blank cells, notes and colours.
    std::optional<QString> boardDetails;
};

} // namespace wings
