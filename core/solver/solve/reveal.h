#pragma once

#include "proof/deduction.h"

#include <optional>

namespace wings {

/// The digit of the solution after which singles and locked candidates fill the most cells.
/// None unless the position has empty cells and exactly one solution.
std::optional<Deduction> findReveal(const Position& position);

} // namespace wings
