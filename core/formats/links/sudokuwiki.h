#pragma once

#include "formats/draft.h"

#include <QString>

namespace wings {

/// The `bd` of a link: 81 cells, 162 characters of base 32, or `S9B` and 162 of base 36.
/// Throws a ReadError at anything else.
Draft readSudokuWiki(QStringView board);
QString sudokuWikiLink(const Position& position);

} // namespace wings
