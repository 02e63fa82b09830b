#pragma once

#include "solve/fillings.h"
#include "tutor/explain/verdict.h"

namespace wings {

/// The verdict on strikes that some cells prove, though not as any pattern that was named. It
/// shows the smallest argument within them, or else the ways to fill them. With no strikes, it
/// takes the one that needs most of the cells. `wing` is the cells' own, if they are one.
Verdict soundVerdict(const Fillings& fillings, const CandidateSet& strikes,
                     const std::optional<Deduction>& wing = {});

} // namespace wings
