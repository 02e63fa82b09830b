#pragma once

#include "formats/draft.h"
#include "formats/text_line.h"

#include <variant>
#include <vector>

namespace wings {

/// What a JSON document holds, at any depth and under any key.
struct JsonFinds {
    std::vector<std::variant<Draft, ReadError>> puzzles;
    /// The numbers and strings that are no part of any grid.
    QString unread;
};

/// What each bracketed value that starts on this line holds, with its further lines taken from
/// `following`. Empty, with no line taken, unless there is a puzzle or a damaged one among them.
std::vector<JsonFinds> readJson(const TextLine& line, LineQueue& following);

} // namespace wings
