#pragma once

#include "tutor/review/moment.h"
#include "tutor/review/replay.h"

namespace wings {

/// Each wrong entry and wrong strike, once. An entry that an earlier mistake left looking like a
/// single is counted with that mistake.
std::vector<Moment> mistakesOf(const Replay& replay);

} // namespace wings
