#pragma once

#include "solve/fillings.h"
#include "tutor/explain/verdict.h"
#include "tutor/patterns/argument.h"

namespace wings {

// What cells that prove something do to the candidates that a learner picks.

/// The feedback on strikes that are meant to be the wing's. `fillings` are those of its cells.
Feedback wingFeedback(const Fillings& fillings, const Deduction& wing, const CandidateSet& strikes);
/// The feedback on striking a candidate that is not there.
Feedback absentCandidate(Scene scene, Candidate strike);

/// Why the argument does not strike a candidate. Its cells must not prove that strike.
Objection objectionTo(const Argument& argument, Candidate candidate);
/// Why it strikes a candidate, or does not. Gives nothing of the solution away.
Stage askAbout(const Position& position, const Deduction& wing, Candidate candidate);

/// The feedback on strikes that some cells prove, though not as any pattern that was named. It
/// shows the smallest argument within them, or else the ways to fill them. With no strikes, it
/// takes the one that needs most of the cells. `wing` is the cells' own, if they are one.
Feedback soundFeedback(const Fillings& fillings, const CandidateSet& strikes,
                       const std::optional<Deduction>& wing = {});

} // namespace wings
