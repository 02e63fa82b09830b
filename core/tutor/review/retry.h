#pragma once

#include "tutor/exercise/exercise.h"
#include "tutor/review/moment.h"

namespace wings {

/// The moment's step, set as an exercise. It must have a step to show.
Problem retryOf(const Moment& moment);

} // namespace wings
