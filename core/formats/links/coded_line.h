#pragma once

#include "formats/draft.h"
#include "formats/text_line.h"

namespace wings {

/// A link or a library line. Nothing if the text has neither. Throws a ReadError at a damaged one.
std::optional<Draft> readCode(const QString& symbols);
/// The same, with any pieces of it that wrapping moved to the `following` lines.
std::optional<Draft> readCodedLine(const TextLine& line, LineQueue& following);

} // namespace wings
