#pragma once

#include "tutor/judge.h"

namespace wings {

/// The look-alikes of the WXYZ-Wing.
std::optional<Verdict> fourCellFault(const Position& position, const Claim& claim);

} // namespace wings
