#pragma once

#include "tutor/review/moment.h"
#include "tutor/review/replay.h"

namespace wings {

/// Each point where the basics ran out, in the order in which the game got past them. If the game
/// stands at one, that comes last. A step that was used once is not counted again after an undo.
std::vector<Moment> impassesOf(const Replay& replay);

} // namespace wings
