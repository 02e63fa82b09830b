#pragma once

#include "tutor/judge.h"

// The look-alikes of the XY-Chain.
namespace wings {

Roles chainRoles(CellSet cells, CellSet ends);
/// Puts the cells in the order that joins the most of them.
Claim readChain(const Position& position, CellSet cells);

std::optional<Verdict> chainFault(const Position& position, const Claim& claim);

} // namespace wings
