#pragma once

#include "proof/deduction.h"

namespace wings {

/// Every candidate that no way of filling the wing's cells leaves standing. That is the wing's
/// strikes, and now and then more: the same cells can make a second argument.
CandidateSet ruledOutBy(const Position& position, const Deduction& wing);

} // namespace wings
