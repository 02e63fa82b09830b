#pragma once

#include "solve/bands.h"

#include <functional>

namespace wings {

/// Calls `visit` with each solved grid that `start` leads to, until it returns false.
void forEachSolution(Bands start, const std::function<bool(const Bands&)>& visit);

} // namespace wings
