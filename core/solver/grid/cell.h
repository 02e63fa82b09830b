#pragma once

#include "grid/bit_set.h"

#include <compare>
#include <cstdint>
#include <optional>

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

/// A row, a column or a box: nine cells that hold each digit once.
class House {
public:
    enum class Kind { Row, Column, Box };
    static constexpr int count = 27;

    constexpr House() = default;
    static constexpr House fromIndex(int index) { return House(index); }
    static constexpr House row(int number) { return House(number); }
    static constexpr House column(int number) { return House(9 + number); }
    static constexpr House box(int number) { return House(18 + number); }

    constexpr int index() const { return m_index; }
    constexpr Kind kind() const { return static_cast<Kind>(m_index / 9); }
    /// Its place among the houses of its kind, from 0.
    constexpr int number() const { return m_index % 9; }
    constexpr CellSet cells() const;

    constexpr auto operator<=>(const House&) const = default;

private:
    constexpr explicit House(int index) : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < count);
    }

    std::uint8_t m_index = 0;
};

using HouseSet = BitSet<House, std::uint32_t>;

inline constexpr HouseSet allHouses = HouseSet::all();

constexpr HouseSet housesOf(Cell cell)
{
    return {House::row(cell.row()), House::column(cell.column()), House::box(cell.box())};
}

namespace detail {

inline constexpr auto houseCells = [] {
    std::array<CellSet, House::count> table;
    for (const Cell cell : allCells) {
        for (const House house : housesOf(cell)) {
            table[house.index()].insert(cell);
        }
    }
    return table;
}();

inline constexpr auto cellPeers = [] {
    std::array<CellSet, Cell::count> table;
    for (const Cell cell : allCells) {
        for (const House house : housesOf(cell)) {
            table[cell.index()] |= houseCells[house.index()] - cell;
        }
    }
    return table;
}();

} // namespace detail

constexpr CellSet House::cells() const
{
    return detail::houseCells[m_index];
}

/// The twenty cells that share a house with `cell`. A cell does not see itself.
constexpr CellSet peers(Cell cell)
{
    return detail::cellPeers[cell.index()];
}

constexpr bool sees(Cell a, Cell b)
{
    return peers(a).contains(b);
}

/// The three rows that pass through a cell's box.
constexpr CellSet bandOf(Cell cell)
{
    const int top = cell.row() / 3 * 3;
    return House::row(top).cells() | House::row(top + 1).cells() | House::row(top + 2).cells();
}

/// The cells that see every one of `cells`.
constexpr CellSet commonPeers(CellSet cells)
{
    CellSet common = allCells;
    for (const Cell cell : cells) {
        common &= peers(cell);
    }
    return common;
}

/// Whether the cells lie in one house, so that a digit fits in them only once.
constexpr bool allSeeEachOther(CellSet cells)
{
    CellSet seen = allCells;
    for (const Cell cell : cells) {
        seen &= peers(cell) | cell;
    }
    return seen.containsAll(cells);
}

/// A house that holds all of `cells`: a row or column if there is one, else a box.
constexpr std::optional<House> sharedHouse(CellSet cells)
{
    for (const House house : housesOf(cells.first())) {
        if (house.cells().containsAll(cells)) {
            return house;
        }
    }
    return std::nullopt;
}

} // namespace wings
