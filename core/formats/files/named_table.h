#pragma once

#include "formats/record.h"
#include "formats/text_line.h"

#include <QStringList>

namespace wings {

/// CSV whose header has a column of puzzles and one of their names, as the library exports it.
class NamedTable {
public:
    /// Nothing unless the line is such a header.
    static std::optional<NamedTable> withHeader(const TextLine& line);

    /// Takes the rest of a record with line ends in a field from `following`. Nothing if the line
    /// is no record of this table. Throws a ReadError at a damaged puzzle.
    std::optional<PuzzleRecord> read(const TextLine& line, LineQueue& following) const;

private:
    QChar m_separator;
    QStringList m_columns;
};

/// Whether a spreadsheet would run the field as a formula, once any apostrophes that guard it
/// were taken off. Such a field is written with one apostrophe more, and read with one less.
bool looksLikeFormula(QStringView field);

} // namespace wings
