#include "techniques/arguments.h"

#include "techniques/wing.h"

#include <algorithm>
#include <span>

namespace wings::techniques {
namespace {

/// `candidate` is true because `partner`, the only other choice, is false.
Inference forced(const Position& position, Candidate candidate, Candidate partner)
{
    if (candidate.cell == partner.cell) {
        return {candidate, LastInCell{}};
    }
    return {candidate, LastInHouse{houseOfLink(position.cellsWith(partner.digit), candidate.cell,
                                               partner.cell)}};
}

/// Supposes the first of `links`, which are true and false by turns, and follows them to the last.
Case caseAlong(const Position& position, std::span<const Candidate> links)
{
    Case argument{links.front(), {}};
    for (std::size_t at = 1; at + 1 < links.size(); at += 2) {
        argument.inferences.push_back(excluded(links[at], links[at - 1]));
        argument.inferences.push_back(forced(position, links[at + 1], links[at]));
    }
    return argument;
}

/// One case of a Remote Pair: its ends hold `near` and the other digit, each with its own strikes.
Case remotePairCase(const Position& position, const Deduction& pair, Candidate near)
{
    std::vector<Candidate> links{near};
    if (pair.strikes.digits() != DigitSet{near.digit} && !pair.strikes.empty()) {
        for (std::size_t at = 2; at < pair.chain.size(); at += 2) {
            const Cell cell = pair.chain[at].cell();
            const Digit lost = links.back().digit;
            links.insert(links.end(), {{cell, lost}, {cell, otherDigit(position, cell, lost)}});
        }
    }
    Case argument = caseAlong(position, links);
    for (const Candidate strike : pair.strikes.list()) {
        argument.inferences.push_back(excluded(strike, clash(strike, near) ? near : links.back()));
    }
    return argument;
}

/// One case of a ring: `links` go round it, and each strike clashes with one that is true.
Case ringCase(const Position& position, std::span<const Candidate> links,
              const CandidateSet& strikes)
{
    Case argument = caseAlong(position, links);
    CandidateSet left = strikes;
    for (std::size_t at = 0; at < links.size(); at += 2) {
        const CandidateSet rivals = left & rivalsOf(position, links[at]);
        ruleOut(argument, rivals, links[at]);
        left = left - rivals;
    }
    return argument;
}

} // namespace

House houseOfLink(CellSet places, Cell a, Cell b)
{
    const House shared = *sharedHouse({a, b});
    return (shared.cells() & places).hasTwo() ? shared : House::box(a.box());
}

Inference excluded(Candidate candidate, Candidate cause)
{
    if (candidate.cell == cause.cell) {
        return {candidate, CellTaken{cause}};
    }
    // With no house in common any will do, since the checker turns the inference down.
    return {candidate,
            SeesTrue{cause, sharedHouse({candidate.cell, cause.cell}).value_or(House())}};
}

Inference lastIn(const Split& split, Candidate candidate)
{
    const auto* byHouse = std::get_if<HouseSplit>(&split);
    return {candidate, byHouse ? Reason(LastInHouse{byHouse->house}) : LastInCell{}};
}

void ruleOut(Case& argument, const CandidateSet& strikes, Candidate cause)
{
    for (const Candidate strike : strikes.list()) {
        argument.inferences.push_back(excluded(strike, cause));
    }
}

Case caseThroughWing(const Position& position, Candidate supposed, Cell wing,
                     const CandidateSet& strikes)
{
    const Candidate left{wing, otherDigit(position, wing, supposed.digit)};
    Case argument{supposed, {excluded({wing, supposed.digit}, supposed), {left, LastInCell{}}}};
    ruleOut(argument, strikes, left);
    return argument;
}

Case directCase(Candidate supposed, const CandidateSet& strikes)
{
    Case argument{supposed, {}};
    ruleOut(argument, strikes, supposed);
    return argument;
}

Case countingCase(const Position& position, Candidate supposed, CellSet rest,
                  const CandidateSet& strikes)
{
    Case argument{supposed, {}};
    const CandidateSet rivals = rivalsOf(position, supposed);
    ruleOut(argument, position.candidatesIn(rest, {supposed.digit}), supposed);
    ruleOut(argument, strikes & rivals, supposed);
    for (const Candidate strike : (strikes - rivals).list()) {
        argument.inferences.push_back({strike, DigitsUsedUp{rest}});
    }
    return argument;
}

Proof proveByPivot(const Position& position, const Deduction& wing)
{
    const Cell pivot = wing.pivot.first();
    const Digit z = wing.digits.first();
    Proof proof{CellSplit{pivot}, {}, wing.strikes};
    for (const Digit digit : position.candidates(pivot) - z) {
        for (const Cell cell : wing.wings & position.cellsWith(digit)) {
            proof.cases.push_back(caseThroughWing(position, {pivot, digit}, cell, wing.strikes));
        }
    }
    if (position.has({pivot, z})) {
        proof.cases.push_back(directCase({pivot, z}, wing.strikes));
    }
    return proof;
}

Proof proveByChain(const Position& position, const Deduction& deduction)
{
    const std::vector<Candidate> candidates = candidatesOf(deduction.chain);
    const std::span<const Candidate> chain = candidates;
    Proof proof{CellSplit{chain[0].cell}, {}, deduction.strikes};
    if (deduction.chainName == ChainName::RemotePair) {
        proof.cases = {remotePairCase(position, deduction, chain[0]),
                       remotePairCase(position, deduction, chain[1])};
        // With nothing to strike, the argument is still worth following to its end.
        if (deduction.strikes.empty()) {
            proof.cases.back() = caseAlong(position, chain.subspan(1));
        }
        return proof;
    }
    if (chain[0].cell != chain[1].cell) {
        proof.split = HouseSplit{
            houseOfLink(position.cellsWith(chain[0].digit), chain[0].cell, chain[1].cell),
            chain[0].digit};
    }
    if (deduction.isRing()) {
        std::vector backwards{chain[0]};
        backwards.insert(backwards.end(), chain.rbegin(), chain.rend() - 2);
        proof.cases = {ringCase(position, backwards, deduction.strikes),
                       ringCase(position, chain.subspan(1), deduction.strikes)};
        return proof;
    }
    proof.cases = {directCase(chain[0], deduction.strikes), caseAlong(position, chain.subspan(1))};
    ruleOut(proof.cases.back(), deduction.strikes, chain.back());
    return proof;
}

} // namespace wings::techniques
