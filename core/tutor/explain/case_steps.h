#pragma once

#include "proof/chain.h"

#include <span>
#include <vector>

namespace wings {

/// Candidates that are lost for one reason.
struct Losses {
    std::vector<Inference> inferences;
    /// The truth or the group that rules them out. None if it takes a count of digits.
    std::optional<ChainNode> cause;

    CandidateSet candidates() const;
};

/// Some candidates lost, and what that leaves. The last step of a case may leave nothing.
struct CaseStep {
    std::vector<Losses> losses;
    /// What must now be true, being all that is left of `split`.
    std::optional<ChainNode> outcome;
    /// With no outcome, it has nothing left at all: a contradiction.
    std::optional<Split> split;

    bool isContradiction() const { return split && !outcome; }
    int size() const;
};

/// Inferences from a single supposition, with no group among them.
std::vector<CaseStep> stepsOf(std::span<const Inference> inferences);
/// A proof's case, short of the inferences that rule out the strikes at its end.
std::vector<CaseStep> stepsOf(const Position& position, const Proof& proof, const Case& each);

/// The house, if a count is of all its empty cells. The count then says only that the digit is in
/// one of its places there, which makes them a group.
std::optional<House> houseCounted(const Position& position, const Inference& inference);

} // namespace wings
