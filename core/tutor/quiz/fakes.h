#pragma once

#include "solve/random.h"
#include "tutor/judge/judge.h"

// Cells of a real position that look like a wing, and fail to be one in exactly one way.
namespace wings {

/// Cells as a question shows them.
struct Figure {
    Claim claim;
    /// As in a Question.
    std::vector<Candidate> links;
};

/// A real wing, shown just as a fake of it would be.
Figure figureOf(const Position& position, const Deduction& wing);

/// The faults that a fake of this wing can have.
std::vector<Judgement> faultsOf(Technique technique);
/// What a learner would call a fault. A few are special cases of another: a pivot that has the
/// third digit too is a cell with the wrong number of candidates.
Judgement reasonFor(Judgement fault);

/// The fakes of `wing`'s kind, and about its size, in which the judge finds this fault. Where the
/// fault allows, each has a candidate that it would strike if it were real.
std::vector<Figure> fakesLike(const Deduction& wing, const Position& position, Judgement fault,
                              Random& random);

} // namespace wings
