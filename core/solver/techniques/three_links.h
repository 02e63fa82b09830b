#pragma once

#include "proof/deduction.h"

#include <array>
#include <bitset>
#include <functional>
#include <span>

namespace wings::techniques {

inline constexpr std::size_t threeLinkLength = 6;

/// Stands for a digit in a shape. Different letters are different digits.
enum class Letter { A, B, C };

/// A chain of three links, by the digit of each node. A node with the digit of the one before is in
/// another cell, and a node with another digit is in the same cell.
struct ThreeLinkShape {
    Technique technique;
    std::array<Letter, threeLinkLength> letters;

    /// Whether the node at this index lies in the cell of the node before it.
    constexpr bool staysInCell(std::size_t at) const
    {
        return letters.at(at) != letters.at(at - 1);
    }
    constexpr bool endsAgree() const { return letters.front() == letters.back(); }
    /// A chain that comes back to a cell has fewer.
    int cellCount() const;
};

/// The Y-Wing would be A=B-B=C-C=A, and the W-Wing A=B-B=B-B=A.
inline constexpr auto threeLinkShapes = [] {
    using enum Letter;
    return std::to_array<ThreeLinkShape>({
        {Technique::MWing, {A, B, B, B, A, A}},
        {Technique::SWing, {A, A, A, B, B, B}},
        {Technique::LWing, {A, A, B, B, B, B}},
        {Technique::LWing, {A, A, B, B, C, C}},
        {Technique::HWing, {A, B, B, B, C, C}},
        {Technique::HWing, {A, B, B, C, C, C}},
    });
}();

struct ChainLimits {
    explicit ChainLimits(CellSet within = allCells) { cells.fill(within); }

    /// Where each candidate may lie.
    std::array<CellSet, threeLinkLength> cells;
    /// The candidates that need not follow from the one before: a link may then have a third
    /// option, and two candidates that should clash need not see each other.
    std::bitset<threeLinkLength> unchecked;
};

using ChainVisitor = std::function<void(std::span<const ChainNode>)>;

/// Visits each chain of different candidates that has these letters, for up to three links.
void forEachChain(const Position& position, std::span<const Letter> letters,
                  const ChainLimits& limits, const ChainVisitor& visit);

/// The step that a chain of one of the shapes makes. It may strike nothing.
Deduction threeLinkWing(const Position& position, Technique technique,
                        std::span<const ChainNode> chain);
/// The cells that are one of just two places for the digit in some house.
CellSet linkedCells(const Position& position, Digit digit);

} // namespace wings::techniques
