#pragma once

#include "grid/position.h"

#include <array>
#include <cstdint>

namespace wings {

/// The solver's own grid, in which singles and locked candidates take a few operations on words.
/// For each digit and band of three rows, 27 bits say where the digit may be, or already is.
class Bands {
public:
    /// An empty grid.
    Bands();
    explicit Bands(const Position& position);

    /// Takes every single and locked candidate. False if that shows there is no solution.
    [[nodiscard]] bool settle();

    void place(Candidate candidate);
    void strike(Candidate candidate);
    void strike(Digit digit, CellSet cells);

    bool isSolved() const { return (m_open[0] | m_open[1] | m_open[2]) == 0; }
    /// The cells that settle() has not filled.
    CellSet openCells() const;
    /// The open cells with two candidates; failing those, with three; failing those, all.
    CellSet tightestCells() const;
    /// Where the digit may be, or is.
    CellSet cellsWith(Digit digit) const;
    /// The same, as nine bits for each row.
    std::array<std::uint16_t, 9> columnsByRow(Digit digit) const;
    DigitSet candidates(Cell cell) const;

    /// Brings the position that this was made from up to date. This must be settled.
    void copyTo(Position& position) const;

private:
    using Plane = std::array<std::uint32_t, 3>;

    bool settleDigit(int digit);
    bool placeNakedSingles(bool& placed);

    std::array<Plane, Digit::count> m_planes;
    /// Each plane as settleDigit() last left it, so that an unchanged one is passed over.
    std::array<Plane, Digit::count> m_settled;
    Plane m_open;
};

} // namespace wings
