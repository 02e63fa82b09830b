#pragma once

#include "tutor/judge/judge.h"

namespace wings {

/// The digits whose places among the cells do not all see each other.
DigitSet looseDigits(const Position& position, CellSet cells);
/// Two or three of the cells that hold as few digits as there are of them.
std::optional<CellSet> smallerPattern(const Position& position, CellSet cells);

/// The look-alikes of the WXYZ-Wing.
std::optional<Verdict> fourCellFault(const Position& position, const Claim& claim);

} // namespace wings
