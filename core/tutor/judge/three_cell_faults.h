#pragma once

#include "tutor/words/teacher.h"

// The look-alikes of the Y-Wing and the XYZ-Wing.
namespace wings {

ClaimShape threeCellShape();
/// Takes for the pivot the cell that best fits the part.
Claim readThreeCells(Technique technique, const Position& position, CellSet cells);
/// Whether one cell has three candidates, and the others have two of those each.
bool looksLikeXyzWing(const Position& position, CellSet cells);

std::optional<Verdict> threeCellFault(const Position& position, const Claim& claim, int pivotSize);

} // namespace wings
