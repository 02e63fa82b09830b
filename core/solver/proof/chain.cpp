#include "proof/chain.h"

#include <algorithm>
#include <cstdlib>

namespace wings {

Candidate ChainNode::nearest(Cell to) const
{
    const auto distance = [&](Cell each) {
        return std::abs(each.row() - to.row()) + std::abs(each.column() - to.column());
    };
    return {*std::ranges::min_element(cells, {}, distance), digit};
}

CellSet cellsOf(std::span<const ChainNode> chain)
{
    CellSet cells;
    for (const ChainNode& node : chain) {
        cells |= node.cells;
    }
    return cells;
}

int candidateCountOf(std::span<const ChainNode> chain)
{
    int count = 0;
    for (const ChainNode& node : chain) {
        count += node.cells.size();
    }
    return count;
}

bool hasGroup(std::span<const ChainNode> chain)
{
    return std::ranges::any_of(chain, &ChainNode::isGroup);
}

std::vector<Candidate> candidatesOf(std::span<const ChainNode> chain)
{
    std::vector<Candidate> candidates(chain.size());
    std::ranges::transform(chain, candidates.begin(), &ChainNode::candidate);
    return candidates;
}

Chain chainAlong(const Proof& proof)
{
    std::vector<Candidate> chain;
    if (proof.cases.size() != 2 || hasContradiction(proof)) {
        return {};
    }
    for (const Case& each : proof.cases) {
        std::ranges::reverse(chain);
        chain.push_back(each.supposed);
        for (const Inference& inference : each.inferences) {
            if (!inference.makesTrue() && !inference.cause()) {
                return {};
            }
            if (!proof.strikes.contains(inference.candidate)) {
                chain.push_back(inference.candidate);
            }
        }
    }
    const bool isJoined = std::ranges::adjacent_find(chain, [](Candidate a, Candidate b) {
                              return !clash(a, b);
                          }) == chain.end();
    return isJoined && chain.size() % 2 == 0 ? Chain(chain.begin(), chain.end()) : Chain();
}

bool fitInGroup(CellSet cells)
{
    const Cell cell = cells.first();
    return House::box(cell.box()).cells().containsAll(cells) &&
           (House::row(cell.row()).cells().containsAll(cells) ||
            House::column(cell.column()).cells().containsAll(cells));
}

bool clash(const ChainNode& a, const ChainNode& b)
{
    return a.digit == b.digit ? commonPeers(a.cells).containsAll(b.cells)
                              : !a.isGroup() && a.cells == b.cells;
}

CandidateSet rivalsOf(const Position& position, const ChainNode& node)
{
    return node.isGroup() ? position.candidatesIn(commonPeers(node.cells), {node.digit})
                          : rivalsOf(position, node.first());
}

std::optional<Split> splitInto(const Position& position, const ChainNode& a, const ChainNode& b)
{
    const Cell cell = a.cells.first();
    if (a.digit != b.digit) {
        const bool isPair = clash(a, b) && position.candidates(cell) == DigitSet{a.digit, b.digit};
        return isPair ? std::optional<Split>(CellSplit{cell}) : std::nullopt;
    }
    for (const House house : a.cells.intersects(b.cells) ? HouseSet() : housesOf(cell)) {
        if ((house.cells() & position.cellsWith(a.digit)) == (a.cells | b.cells)) {
            return HouseSplit{house, a.digit};
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> firstBrokenLink(const Position& position,
                                           std::span<const ChainNode> chain, std::size_t from)
{
    assert(from > 0);
    for (std::size_t at = from; at < chain.size(); ++at) {
        if (endsLink(at) ? !splitInto(position, chain[at - 1], chain[at])
                         : !clash(chain[at - 1], chain[at])) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace wings
