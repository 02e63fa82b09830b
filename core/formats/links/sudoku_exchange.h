#pragma once

#include "formats/draft.h"

namespace wings {

/// The `s` of a link: 81 cells, or a shorter run code. Throws a ReadError at anything else.
Draft readSudokuExchange(QStringView code);

} // namespace wings
