#pragma once

#include "formats/draft.h"
#include "formats/text_line.h"

namespace wings {

/// A grid whose blanks are spaces, so that only its column tells which cell a digit is in. It
/// starts at `line`, and its other lines are taken from `following`. Nothing unless the columns
/// can be told in just one way.
std::optional<Draft> readAlignedGrid(const TextLine& line, LineQueue& following);

} // namespace wings
