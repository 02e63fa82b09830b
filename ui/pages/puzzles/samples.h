#pragma once

#include "formats/record.h"
#include "proof/deduction.h"

namespace wings {

/// The built-in puzzle that needs this technique of the wing tier.
PuzzleRecord samplePuzzle(Technique wing);

} // namespace wings
