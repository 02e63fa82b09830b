#pragma once

#include "tutor/patterns/argument.h"

namespace wings {

// The first two stages of the arguments that several techniques share.

/// The one pivot that is split on, and then the wings that it sees.
Stages pivotOpening(const Argument& argument);
/// A chain's first link, and then its whole length, which `route` describes.
Stages chainOpening(const Argument& argument, const Prose& route);

/// Two ends, and the cells between them, numbered in order.
Roles chainRoles(const std::vector<Cell>& route);

} // namespace wings
