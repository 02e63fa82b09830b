#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& vwxyzWingPattern();

} // namespace wings
