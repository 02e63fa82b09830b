#include "techniques/arguments.h"

#include "techniques/wing.h"

#include <cassert>

namespace wings::techniques {
namespace {

/// `candidate` is false because `cause`, one side of `link`, is true.
Inference excludedBy(const Position& position, Candidate candidate, const ChainNode& cause,
                     const Split& link)
{
    if (!cause.isGroup()) {
        return excluded(candidate, cause.first());
    }
    return {candidate,
            DigitsUsedUp{std::get<HouseSplit>(link).house.cells() & position.emptyCells()}};
}

/// One case of a ring: `nodes` go round it from one side of `link`, and each strike clashes with
/// one of those that are true.
Case ringCase(const Position& position, const Split& link, std::span<const ChainNode> nodes,
              CandidateSet strikes)
{
    Case argument = caseThrough(position, link, nodes, {});
    for (std::size_t at = 0; at < nodes.size(); at += 2) {
        const CandidateSet rivals = strikes & rivalsOf(position, nodes[at]);
        ruleOut(argument, rivals, nodes[at].candidate());
        strikes -= rivals;
    }
    return argument;
}

/// One case of a Remote Pair: its first cell is `near`, and so its last cell is the other digit.
/// The chain is followed only if that other digit has something to strike.
Case remotePairCase(const Position& position, const Deduction& pair, Candidate near)
{
    Chain nodes{near};
    if (pair.strikes.digits() != DigitSet{near.digit}) {
        for (std::size_t at = 2; at < pair.chain.size(); at += 2) {
            const CellSet cell = pair.chain[at].cells;
            const Digit lost = nodes.back().digit;
            nodes.insert(nodes.end(),
                         {{lost, cell}, {otherDigit(position, cell.first(), lost), cell}});
        }
    }
    Case argument = caseThrough(position, CellSplit{near.cell}, nodes, {});
    for (const Candidate strike : pair.strikes.list()) {
        argument.inferences.push_back(
            excluded(strike, clash(strike, near) ? near : nodes.back().candidate()));
    }
    return argument;
}

} // namespace

House houseOfLink(CellSet places, Cell a, Cell b)
{
    assert(sees(a, b));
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

Case caseThrough(const Position& position, Split link, std::span<const ChainNode> nodes,
                 const CandidateSet& strikes)
{
    assert(nodes.size() % 2 == 1);
    Case argument{.supposed = nodes[0].first(),
                  .alternatives = nodes[0].candidates() - CandidateSet{nodes[0].first()}};
    const auto ruleOutAll = [&](const CandidateSet& lost, const ChainNode& cause) {
        for (const Candidate each : lost.list()) {
            argument.inferences.push_back(excludedBy(position, each, cause, link));
        }
    };
    for (std::size_t at = 1; at + 1 < nodes.size(); at += 2) {
        ruleOutAll(nodes[at].candidates(), nodes[at - 1]);
        link = splitInto(position, nodes[at], nodes[at + 1]).value();
        if (!nodes[at + 1].isGroup()) {
            argument.inferences.push_back(lastIn(link, nodes[at + 1].first()));
        }
    }
    ruleOutAll(strikes, nodes.back());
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
    assert(wing.pivot.hasOne());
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
    const std::span<const ChainNode> chain = deduction.chain;
    const CandidateSet& strikes = deduction.strikes;
    assert(chain.size() >= 2 && chain.size() % 2 == 0);
    const Split link = splitInto(position, chain[0], chain[1]).value();
    if (deduction.isRing()) {
        Chain backwards{chain[0]};
        backwards.insert(backwards.end(), chain.rbegin(), chain.rend() - 2);
        return {link,
                {ringCase(position, link, backwards, strikes),
                 ringCase(position, link, chain.subspan(1), strikes)},
                strikes};
    }
    if (deduction.chainName == ChainName::RemotePair && !strikes.empty()) {
        return {link,
                {remotePairCase(position, deduction, chain[0].candidate()),
                 remotePairCase(position, deduction, chain[1].candidate())},
                strikes};
    }
    return {link,
            {caseThrough(position, link, chain.first(1), strikes),
             caseThrough(position, link, chain.subspan(1), strikes)},
            strikes};
}

} // namespace wings::techniques
