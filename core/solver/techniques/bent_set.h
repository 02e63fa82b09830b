#pragma once

#include "proof/deduction.h"

#include <functional>
#include <optional>

namespace wings::techniques {

/// A two-candidate cell, and some cells of a house that it is not in. Those have one digit more
/// than they are cells, and both digits of the pair are among them.
struct BentSet {
    Cell pair;
    CellSet body;

    CellSet cells() const { return body | pair; }
};

/// Visits each `size` of the `cells` in one house that hold `digits` digits between them.
void forEachBody(const Position& position, CellSet cells, int size, int digits,
                 const std::function<void(CellSet)>& visit);
/// Those digits of the pair that the body has out of its sight, so that they could be used twice.
DigitSet looseDigitsOf(const Position& position, BentSet set);
/// Two or more of the cells, but not all, that hold no more digits than they are cells.
std::optional<CellSet> tightPartOf(const Position& position, CellSet cells);

} // namespace wings::techniques
