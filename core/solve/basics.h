#pragma once

#include "grid/position.h"

namespace wings {

/// Takes every basic step at once, without naming them; their order makes no difference to where
/// they end. False, with the position part done, if they show that there is no solution.
[[nodiscard]] bool exhaustBasics(Position& position);

} // namespace wings
