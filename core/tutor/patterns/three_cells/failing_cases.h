#pragma once

#include "tutor/scene/stage.h"

namespace wings {

/// Plays the cases of a false wing's pivot: the one that forces nothing or, if each forces
/// something, all of them. Gives none where a cell has too few candidates to follow, or where
/// the cases do agree, as they can in a pattern of another name.
Stages failingCases(const Scene& scene, Cell pivot, CellSet wings);

} // namespace wings
