#pragma once

#include "tutor/patterns/narrator.h"

namespace wings {

// The words for what the tutor explains but does not teach.

/// For an alternating chain, with or without groups.
const Narrator& chainNarrator(Technique technique);
const Narrator& netNarrator();

} // namespace wings
