#pragma once

#include "formats/draft.h"
#include "formats/text_line.h"

namespace wings {

/// A link or a library line, with any pieces of it that wrapping moved to the `following` lines.
/// Nothing if the line is neither. Throws a ReadError at a damaged one.
std::optional<Draft> readCodedLine(const TextLine& line, LineQueue& following);

} // namespace wings
