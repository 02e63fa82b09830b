#pragma once

#include "tutor/judge/judge.h"

// The look-alikes of the W-Wing.
namespace wings {

Roles wWingRoles(CellSet link, CellSet wings);
/// Takes for the wings the two cells that best fit the part.
Claim readWWing(const Position& position, CellSet cells);
/// Whether the wings are the same pair, apart, and the link's ends share a house and a digit.
bool looksLikeWWing(const Position& position, const Claim& claim);

std::optional<Verdict> wWingFault(const Position& position, const Claim& claim);

} // namespace wings
