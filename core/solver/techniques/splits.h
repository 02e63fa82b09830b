#pragma once

#include "proof/proof.h"

#include <array>
#include <bitset>
#include <cstdint>

// Every Split has an index, so that searches can keep them in arrays: the cells, and then each
// digit's houses.

namespace wings::techniques {

inline constexpr int splitCount = Cell::count + Digit::count * House::count;

using SplitSet = std::bitset<splitCount>;

constexpr std::uint16_t indexOf(const HouseSplit& split)
{
    return static_cast<std::uint16_t>(Cell::count + House::count * split.digit.index() +
                                      split.house.index());
}

constexpr Split splitAt(int index)
{
    if (index < Cell::count) {
        return CellSplit{Cell::fromIndex(index)};
    }
    index -= Cell::count;
    return HouseSplit{House::fromIndex(index % House::count),
                      Digit::fromIndex(index / House::count)};
}

/// The four that a candidate is an option of: its cell's, and its digit's in three houses.
constexpr std::array<std::uint16_t, 4> splitsOf(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    return {static_cast<std::uint16_t>(cell.index()), indexOf({House::row(cell.row()), digit}),
            indexOf({House::column(cell.column()), digit}),
            indexOf({House::box(cell.box()), digit})};
}

} // namespace wings::techniques
