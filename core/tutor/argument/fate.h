#pragma once

#include "tutor/argument/argument.h"

// What an argument does to one candidate.
namespace wings {

/// Why the argument does not strike a candidate. It must not be one of the strikes.
Objection objectionTo(const Argument& argument, Candidate candidate);
/// Plays the case in which such a candidate survives.
Stage survivalStage(const Argument& argument, Candidate candidate);
/// Shows how each case rules out one of the strikes.
Stage whyStruckStage(const Argument& argument, Candidate strike);

} // namespace wings
