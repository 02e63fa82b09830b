#pragma once

#include "grid/position.h"
#include "proof/deduction.h"
#include "solve/random.h"

namespace wings {

struct RandomPuzzle {
    Position puzzle;
    Position solution;
};

/// A fresh puzzle of any difficulty, with one solution and no clue to spare.
RandomPuzzle randomPuzzle(Random& random);

struct GeneratedPuzzle {
    Position puzzle;
    /// Where every earlier technique first runs out.
    Position stalled;
};

/// A new puzzle with one solution that stalls on everything simpler than `wing`, one of the wing
/// tier, and is finished with it.
GeneratedPuzzle generate(Technique wing, Random& random);

/// A position of a new puzzle where the basics and the Y-, XYZ- and W-Wing are stuck, and `wing`,
/// a harder one, strikes something. Far quicker than generate(), as the rest may take any
/// technique.
Position stallWith(Technique wing, Random& random);

} // namespace wings
