#pragma once

#include "text/wording.h"
#include "tutor/scene/scene.h"

namespace wings {

/// A cell as a screen reader says it: "r4c3, candidates 3 and 8, pivot, 8 true in this case".
QString describeCell(const Scene& scene, Cell cell, const Wording& wording);

} // namespace wings
