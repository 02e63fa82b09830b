#pragma once

#include "grid/position.h"
#include "proof/proof.h"

#include <cassert>
#include <optional>
#include <span>
#include <vector>

namespace wings {

/// One side of a link: the claim that a digit is in one of some cells. With several it is a group.
struct ChainNode {
    Digit digit;
    CellSet cells;

    ChainNode() = default;
    ChainNode(Digit claimed, CellSet places) : digit(claimed), cells(places) {}
    /// A candidate is a node of one cell.
    ChainNode(Candidate only) : digit(only.digit), cells{only.cell} {}

    bool isGroup() const { return !cells.hasOne(); }
    /// For a node that is no group.
    Cell cell() const
    {
        assert(!isGroup());
        return cells.first();
    }
    /// For a node that is no group.
    Candidate candidate() const { return {cell(), digit}; }
    Candidate first() const { return {cells.first(), digit}; }
    /// The one to draw a line to, from that cell.
    Candidate nearest(Cell to) const;
    CandidateSet candidates() const { return {digit, cells}; }
    bool operator==(const ChainNode&) const = default;
};

/// Links, each joined to the next by a "not both". If the first node is false the second is true,
/// so the third is false, and so on to the last, which is true.
///
///     0 = 1 - 2 = 3 - 4 = 5       = an either-or: a link       - not both
struct Chain : std::vector<ChainNode> {
    using vector::vector;
};

/// Whether a link leads to the node at this index. A "not both" leads to the others.
constexpr bool endsLink(std::size_t at)
{
    return at % 2 == 1;
}

CellSet cellsOf(std::span<const ChainNode> chain);
/// How many candidates its nodes hold between them.
int candidateCountOf(std::span<const ChainNode> chain);
bool hasGroup(std::span<const ChainNode> chain);
/// For a chain with no group.
std::vector<Candidate> candidatesOf(std::span<const ChainNode> chain);

/// Two cases that never branch are one chain, read from the end of the first. For any other proof,
/// or one that has groups, none.
Chain chainAlong(const Proof& proof);

/// Whether the cells are all in one box and one line.
bool fitInGroup(CellSet cells);
/// Whether the two cannot both be true.
bool clash(const ChainNode& a, const ChainNode& b);
/// The candidates that are false if the node is true.
CandidateSet rivalsOf(const Position& position, const ChainNode& node);
/// The cell, or the digit of a house, whose only options are these two. If there is one, they are
/// a link. A line is preferred to a box.
std::optional<Split> splitInto(const Position& position, const ChainNode& a, const ChainNode& b);

/// The index of the first node, from `from` on, that does not follow from the one before it: by a
/// link or by a "not both", whichever is due there. None if the chain holds.
std::optional<std::size_t> firstBrokenLink(const Position& position,
                                           std::span<const ChainNode> chain, std::size_t from = 1);

} // namespace wings
