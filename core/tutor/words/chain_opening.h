#pragma once

#include "tutor/argument/argument.h"

namespace wings {

/// The opening of a chain: its first link, and then its whole length, described by `route`.
Stages chainOpening(const Argument& argument, const Prose& route);

} // namespace wings
