#pragma once

#include "grid/bit_set.h"

#include <compare>
#include <cstdint>

namespace wings {

/// One of the 81 cells, row by row from the top left. Rows, columns and boxes count from 0.
class Cell {
public:
    static constexpr int count = 81;

    constexpr Cell() = default;
    static constexpr Cell fromIndex(int index) { return Cell(index); }
    static constexpr Cell at(int row, int column) { return Cell(9 * row + column); }

    constexpr int index() const { return m_index; }
    constexpr int row() const { return m_index / 9; }
    constexpr int column() const { return m_index % 9; }
    constexpr int box() const { return row() / 3 * 3 + column() / 3; }

    constexpr auto operator<=>(const Cell&) const = default;

private:
    constexpr explicit Cell(int index) : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < count);
    }

    std::uint8_t m_index = 0;
};

using CellSet = BitSet<Cell, std::uint64_t>;

inline constexpr CellSet allCells = CellSet::all();

} // namespace wings
