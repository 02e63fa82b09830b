#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

// Cells of a real position that look like a wing, and break exactly one of its rules.

/// The faults that a fake of this wing can have.
std::vector<Judgement> faultsOf(Technique technique);

/// The fakes of `wing`'s kind, and about its size, in which the judge finds this fault. Unless
/// they are a real wing under the wrong name, their cells prove nothing at all.
std::vector<Figure> fakesLike(const Deduction& wing, const Position& position, Judgement fault,
                              Random& random);

} // namespace wings
