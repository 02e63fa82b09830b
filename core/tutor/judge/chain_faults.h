#pragma once

#include "tutor/judge/judge.h"

// The look-alikes of the XY-Chain.
namespace wings {

/// Two ends, and the links between them, numbered in order.
Roles chainRoles(const Position& position, const Claim& claim);
Roles chainRoles(const Deduction& chain);
/// Puts the cells in the order that joins the most of them.
Claim readChain(const Position& position, CellSet cells);

std::optional<Verdict> chainFault(const Position& position, const Claim& claim);

} // namespace wings
