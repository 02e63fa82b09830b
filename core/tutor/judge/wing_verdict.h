#pragma once

#include "solve/fillings.h"
#include "tutor/patterns/argument.h"

namespace wings {

// What a real wing or chain does to the candidates that a learner picks.

/// The verdict on strikes that are meant to be the wing's. `fillings` are those of its cells.
Verdict wingVerdict(const Fillings& fillings, const Deduction& wing, const CandidateSet& strikes);
/// The verdict on striking a candidate that is not there.
Verdict absentCandidate(Scene scene, Candidate strike);

/// Why the argument does not strike a candidate. Its cells must not prove that strike.
Objection objectionTo(const Argument& argument, Candidate candidate);
/// Why it strikes a candidate, or does not. Gives nothing of the solution away.
Stage askAbout(const Position& position, const Deduction& wing, Candidate candidate);

} // namespace wings
