#pragma once

#include "grid/position.h"

#include <QByteArray>
#include <QString>

#include <array>
#include <optional>

namespace wings {

enum class OutputFormat {
    /// The values alone, as 81 characters.
    Line,
    /// For forums. Entries and marks are kept, but read back, every value is a given.
    PencilMarkGrid,
    /// HoDoKu's, which keeps all of a position.
    LibraryLine,
    SudokuWikiLink,
};

inline constexpr std::array outputFormats{OutputFormat::Line, OutputFormat::PencilMarkGrid,
                                          OutputFormat::LibraryLine, OutputFormat::SudokuWikiLink};

/// For menus: "Pencil-mark grid".
QString titleOf(OutputFormat format);
/// The text has no line end after its last line.
QString writePuzzle(const Position& position, OutputFormat format);

/// Replaces the file whole or not at all. Gives the message if it failed.
[[nodiscard]] std::optional<QString> saveFile(const QString& path, const QByteArray& content);

} // namespace wings
