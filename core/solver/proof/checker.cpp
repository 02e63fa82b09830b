#include "proof/checker.h"

#include <algorithm>

namespace wings {
namespace {

/// What is known so far within one case.
class Knowledge {
public:
    Knowledge(const Position& position, const Split& split, const Case& supposing)
        : m_position(position), m_false(optionsOf(position, split) - supposing.suppositions())
    {
        if (supposing.alternatives.empty()) {
            m_true.insert(supposing.supposed);
        }
    }

    /// Takes the inference in, if it follows.
    bool learn(const Inference& inference)
    {
        const Candidate candidate = inference.candidate;
        const auto isWhy = [&](const auto& reason) { return follows(candidate, reason); };
        if (!m_position.has(candidate) || !std::visit(isWhy, inference.reason)) {
            return false;
        }
        (inference.makesTrue() ? m_true : m_false).insert(candidate);
        return true;
    }

    bool rulesOut(const CandidateSet& candidates) const { return m_false.containsAll(candidates); }

    /// A filled cell, or a digit that its house holds already, had no options to lose.
    bool empties(const Split& split) const
    {
        const CandidateSet options = optionsOf(m_position, split);
        return !options.empty() && rulesOut(options);
    }

private:
    CellSet placesLeft(Digit digit, CellSet cells) const
    {
        return (m_position.cellsWith(digit) & cells) - m_false.cellsWith(digit);
    }

    DigitSet digitsLeft(CellSet cells) const
    {
        DigitSet left;
        for (const Digit digit : allDigits) {
            if (!placesLeft(digit, cells).empty()) {
                left.insert(digit);
            }
        }
        return left;
    }

    bool follows(Candidate candidate, const SeesTrue& reason) const
    {
        return m_true.contains(reason.cause) && reason.cause.digit == candidate.digit &&
               reason.cause.cell != candidate.cell &&
               reason.house.cells().containsAll({reason.cause.cell, candidate.cell});
    }

    bool follows(Candidate candidate, const CellTaken& reason) const
    {
        return m_true.contains(reason.cause) && reason.cause.cell == candidate.cell &&
               reason.cause.digit != candidate.digit;
    }

    bool follows(Candidate candidate, const DigitsUsedUp& reason) const
    {
        const DigitSet digits = digitsLeft(reason.cells);
        const auto fitsOnce = [&](Digit digit) {
            return allSeeEachOther(placesLeft(digit, reason.cells));
        };
        return m_position.emptyCells().containsAll(reason.cells) &&
               digits.size() == reason.cells.size() && digits.contains(candidate.digit) &&
               std::ranges::all_of(digits - candidate.digit, fitsOnce) &&
               peers(candidate.cell).containsAll(placesLeft(candidate.digit, reason.cells));
    }

    bool follows(Candidate candidate, LastInCell /*reason*/) const
    {
        return (digitsLeft({candidate.cell}) - candidate.digit).empty();
    }

    bool follows(Candidate candidate, const LastInHouse& reason) const
    {
        return reason.house.cells().contains(candidate.cell) &&
               placesLeft(candidate.digit, reason.house.cells() - candidate.cell).empty();
    }

    const Position& m_position;
    CandidateSet m_true;
    CandidateSet m_false;
};

bool coversSplit(const Position& position, const Proof& proof)
{
    CandidateSet supposed;
    for (const Case& each : proof.cases) {
        supposed = supposed | each.suppositions();
    }
    return !supposed.empty() && supposed == optionsOf(position, proof.split);
}

} // namespace

CandidateSet optionsOf(const Position& position, const Split& split)
{
    const auto* byHouse = std::get_if<HouseSplit>(&split);
    return byHouse ? position.candidatesIn(byHouse->house.cells(), {byHouse->digit})
                   : position.candidatesIn({std::get<CellSplit>(split).cell});
}

ProofCheck check(const Position& position, const Proof& proof)
{
    if (!coversSplit(position, proof)) {
        return ProofCheck::SplitNotExhaustive;
    }
    for (const Case& each : proof.cases) {
        Knowledge known(position, proof.split, each);
        for (const Inference& inference : each.inferences) {
            if (!known.learn(inference)) {
                return ProofCheck::InferenceDoesNotFollow;
            }
        }
        if (each.contradiction ? !known.empties(*each.contradiction)
                               : !known.rulesOut(proof.strikes)) {
            return ProofCheck::StrikeNotRuledOut;
        }
    }
    return ProofCheck::Sound;
}

} // namespace wings
