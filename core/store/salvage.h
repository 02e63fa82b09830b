#pragma once

#include "store/connection.h"

namespace wings {

/// Copies every row that can still be read from a damaged file into an empty database. The file
/// is not changed.
void salvage(const QString& damagedPath, Connection& fresh);

} // namespace wings
