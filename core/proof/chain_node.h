#pragma once

#include "grid/position.h"
#include "proof/proof.h"

#include <optional>

namespace wings {

/// One side of a link: the claim that a digit is in one of some cells. With several it is a group.
struct ChainNode {
    Digit digit;
    CellSet cells;

    static ChainNode of(Candidate candidate) { return {candidate.digit, {candidate.cell}}; }

    bool isGroup() const { return !cells.hasOne(); }
    Candidate first() const { return {cells.first(), digit}; }
    /// The one to draw a line to, from that cell.
    Candidate nearest(Cell to) const;
    CandidateSet candidates() const { return {digit, cells}; }
    bool operator==(const ChainNode&) const = default;
};

/// Whether the cells are all in one box and one line.
bool fitInGroup(CellSet cells);
/// Whether the two cannot both be true.
bool clash(const ChainNode& a, const ChainNode& b);
/// The candidates that are false if the node is true.
CandidateSet rivalsOf(const Position& position, const ChainNode& node);
/// The cell, or the digit of a house, whose only options are these two: a line for choice. If
/// there is one, they are a link.
std::optional<Split> splitInto(const Position& position, const ChainNode& a, const ChainNode& b);

} // namespace wings
