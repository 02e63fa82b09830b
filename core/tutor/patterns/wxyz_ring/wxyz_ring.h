#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& wxyzRingPattern();

} // namespace wings
