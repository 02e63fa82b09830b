#pragma once

#include "formats/draft.h"

#include <QJsonArray>

namespace wings {

/// The grid that a list is: nine rows or 81 cells. Nothing if it has no such shape. Throws a
/// ReadError if it nearly has, or has a cell that cannot be read, or is a variant.
std::optional<Draft> readJsonGrid(const QJsonArray& list);

} // namespace wings
