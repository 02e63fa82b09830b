#pragma once

#include "proof/deduction.h"
#include "proof/proof.h"

#include <span>

// The pieces that proofs are made of, and the two proofs that several techniques share.
namespace wings::techniques {

/// The house in which `a` and `b` are the only two of a digit's `places`. A line is preferred to a
/// box.
House houseOfLink(CellSet places, Cell a, Cell b);

/// `candidate` is false because `cause`, in its cell or a house of its, is true.
Inference excluded(Candidate candidate, Candidate cause);
/// `candidate` is true because it is the last option of `split`.
Inference lastIn(const Split& split, Candidate candidate);
/// Ends a case by ruling out every strike with one true candidate.
void ruleOut(Case& argument, const CandidateSet& strikes, Candidate cause);
/// `supposed` takes its digit from the two-candidate `wing`, whose other one rules out the strikes.
Case caseThroughWing(const Position& position, Candidate supposed, Cell wing,
                     const CandidateSet& strikes);
/// `supposed` itself rules out the strikes.
Case directCase(Candidate supposed, const CandidateSet& strikes);

/// Supposes the first of `nodes`, one side of `link`, and follows them to the strikes.
Case caseThrough(const Position& position, Split link, std::span<const ChainNode> nodes,
                 const CandidateSet& strikes);
/// `supposed` takes its digit from `rest`, which is left with as many digits as cells. That rules
/// out each strike that `supposed` does not.
Case countingCase(const Position& position, Candidate supposed, CellSet rest,
                  const CandidateSet& strikes);

/// Splits on a lone pivot. Each of its digits forces a wing, or is the struck digit.
Proof proveByPivot(const Position& position, const Deduction& wing);
/// Splits on a chain's first link: its first node is true, or else its last is. In a ring, each
/// case goes all the way round. Every link must hold.
Proof proveByChain(const Position& position, const Deduction& deduction);

} // namespace wings::techniques
