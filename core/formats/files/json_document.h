#pragma once

#include "formats/draft.h"
#include "formats/read_error.h"

#include <QJsonValue>

#include <variant>
#include <vector>

namespace wings {

/// What a JSON document holds, at any depth and under any key.
struct JsonFinds {
    std::vector<std::variant<Draft, ReadError>> puzzles;
    /// The numbers and strings that are no part of any grid.
    QString unread;
};

/// The grids that are members of one object are taken together: beside a puzzle, a further grid
/// is progress on it, or its solution, or some other table about its cells, unless it is a puzzle
/// too. It knows the keys of ipuz.
JsonFinds findInJson(const QJsonValue& document);

} // namespace wings
