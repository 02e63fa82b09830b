#pragma once

#include "solve/fillings.h"
#include "tutor/explain/proof_story.h"

namespace wings {

/// The cells of `scene` filled in one way. `ending` says what that shows.
Stage fillingStage(Scene scene, const CandidateSet& filling, const Prose& title,
                   const Prose& ending);

/// A witness against a strike, and why the strike survives it.
Stage witnessStage(Scene scene, const CandidateSet& witness, Candidate strike);
/// The same, told as the case of the proof that the witness falls under.
Stage witnessStage(const ProofStory& proof, const CandidateSet& witness, Candidate strike);

/// For a proved strike with no short argument: each filling, or where there are many, one for
/// each candidate that can rule it out.
Stages fillingStages(const Scene& scene, const Fillings& fillings, Candidate strike);

} // namespace wings
