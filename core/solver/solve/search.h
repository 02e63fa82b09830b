#pragma once

#include "solve/bands.h"

#include <functional>

namespace wings {

using SolutionVisitor = std::function<bool(const Bands&)>;

/// Calls `visit` with each solved grid that `start` leads to, until it returns false.
void forEachSolution(Bands start, const SolutionVisitor& visit);

} // namespace wings
