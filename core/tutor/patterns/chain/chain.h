#pragma once

#include "tutor/patterns/narrator.h"

namespace wings {

/// The words for an alternating chain, which the tutor explains but does not teach.
const Narrator& chainNarrator();

} // namespace wings
