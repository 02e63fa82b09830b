#include "techniques/arguments.h"
#include "techniques/catalogue.h"
#include "techniques/chains.h"
#include "techniques/grouped_links.h"
#include "techniques/techniques.h"

// A chain in which a node may be a group: a digit's places where a box and a line cross. The group
// is true if one of them is, which is enough to rule out whatever sees them all.
//
//     . . . | . . .        Row 2 has two places for the digit, a and b.
//     a . . | . b .        Box 4 has a column of them, and a row:
//     ------+------        if a is true the column is false,
//     c . . | . . .        so the digit is in the row, d.
//     . d d | . * .        Either way * sees it.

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

} // namespace

Case caseThrough(const Position& position, Split link, std::span<const ChainNode> nodes,
                 const CandidateSet& strikes)
{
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

void findGroupedChain(const Position& position, StepCollector& found)
{
    Chain nodes = GroupedLinks(position).shortestChain(position.candidatesIn(allCells));
    if (hasGroup(nodes)) {
        Deduction step = chainStep(position, std::move(nodes));
        if (isProved(position, step)) {
            found.add(std::move(step));
        }
    }
}

Proof proveGroupedChain(const Position& position, const Deduction& chain)
{
    const std::span<const ChainNode> nodes = chain.chain;
    const Split link = splitInto(position, nodes[0], nodes[1]).value();
    return {link,
            {caseThrough(position, link, nodes.first(1), chain.strikes),
             caseThrough(position, link, nodes.subspan(1), chain.strikes)},
            chain.strikes};
}

} // namespace wings::techniques
