#pragma once

#include "grid/position.h"
#include "solve/random.h"

namespace wings {

struct RandomPuzzle {
    Position puzzle;
    Position solution;
};

/// A fresh puzzle of any difficulty, with one solution and no clue to spare.
RandomPuzzle randomPuzzle(Random& random);

} // namespace wings
