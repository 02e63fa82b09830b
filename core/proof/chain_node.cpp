#include "proof/chain_node.h"

#include <algorithm>
#include <cstdlib>

namespace wings {

Candidate ChainNode::nearest(Cell to) const
{
    const auto distance = [&](Cell cell) {
        return std::abs(cell.row() - to.row()) + std::abs(cell.column() - to.column());
    };
    return {*std::ranges::min_element(cells, {}, distance), digit};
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

} // namespace wings
