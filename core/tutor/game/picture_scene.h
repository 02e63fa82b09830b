#pragma once

#include "tutor/game/correction.h"
#include "tutor/scene/scene.h"

namespace wings {

/// Only what was read: no candidates are filled in, and a mark that sees its digit is slashed.
Scene sceneOf(const Correction& correction);
/// What the cursor's cell was read as, and why it is in doubt if it is.
Prose describeCursor(const Correction& correction, const SeenCells& cells);

} // namespace wings
