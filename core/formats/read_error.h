#pragma once

#include <QString>

namespace wings {

/// The most that a line, an XML tag or an unpacked link may hold.
inline constexpr qsizetype mostBytes = qsizetype{1} << 20;
/// Of XML's elements, and of the brackets of JSON and of code.
inline constexpr int deepestNesting = 32;

/// Thrown by a format's reader at input that it recognises but cannot read. PuzzleReader turns it
/// into a record, so it never leaves this folder.
struct ReadError {
    QString reason;
    /// The line at fault, where that is not the line on which the puzzle starts.
    qint64 line = 0;
    /// See PuzzleRecord.
    QString cellsRead;
};

} // namespace wings
