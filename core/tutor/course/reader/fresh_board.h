#pragma once

#include "proof/deduction.h"
#include "solve/random.h"

namespace wings::course {

struct FreshBoard {
    Position position;
    Deduction step;
};

/// A position on a new puzzle in which a single, a pointing step or a naked pair comes next, and
/// leaves no doubt: there is no other single, and the cells prove nothing more.
FreshBoard freshBoard(Technique technique, Random& random);

/// The techniques that come up often enough for that to be quick.
bool hasFreshBoards(Technique technique);

} // namespace wings::course
