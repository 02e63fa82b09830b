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
    SudokuWikiUrl,
};

inline constexpr std::array outputFormats{OutputFormat::Line, OutputFormat::PencilMarkGrid,
                                          OutputFormat::LibraryLine, OutputFormat::SudokuWikiUrl};

/// For menus: "Pencil-mark grid".
QString titleOf(OutputFormat format);
/// The text has no line end after its last line.
QString writePuzzle(const Position& position, OutputFormat format);

/// Whether a spreadsheet would run the field as a formula, once any apostrophes that guard it
/// were taken off. Such a field is written with one apostrophe more, and read with one less.
bool looksLikeFormula(QStringView field);

/// Replaces the file whole or not at all. Gives the message if it failed.
[[nodiscard]] std::optional<QString> saveFile(const QString& path, const QByteArray& content);

} // namespace wings
