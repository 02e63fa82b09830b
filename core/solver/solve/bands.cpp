#include "solve/bands.h"

#include <bit>

// A band is three rows, and one word holds a digit's places in it, nine bits for each row. The
// constants are octal, so that one figure is a triad: the three cells that a row shares with a box.
//
//     bits  0- 8   . . . | . . . | . . .       The digit takes one triad in each row and each box,
//     bits  9-17   . . . | . . . | . . .       which it can do in six ways. A table gives, for the
//     bits 18-26   . . . | . . . | . . .       triads that are open, those that some way uses.
//
// That one look-up does all pointing and claiming along the rows, and a few shifts do the same down
// the columns. A cell that is then alone in its row is a hidden single, and the other digits lose
// it. Naked singles come from counting all nine digits' words at once. settle() repeats all this
// for each digit that has changed, until none has.

namespace wings {
namespace {

constexpr std::uint32_t wholeBand = 0777'777'777;
constexpr std::uint32_t firstRow = 0777;
constexpr std::uint32_t firstColumn = 0001'001'001;

using BandPlane = std::array<std::uint32_t, 3>;

BandPlane planeOf(CellSet cells)
{
    const auto [low, high] = cells.words();
    return {static_cast<std::uint32_t>(low & wholeBand),
            static_cast<std::uint32_t>((low >> 27) & wholeBand),
            static_cast<std::uint32_t>((low >> 54) | (high << 10))};
}

CellSet cellsOfPlane(const BandPlane& plane)
{
    const std::uint64_t middle = plane[1];
    const std::uint64_t bottom = plane[2];
    return CellSet::fromWords({plane[0] | (middle << 27) | (bottom << 54), bottom >> 10});
}

/// A band's rows and boxes cross in nine triads, and a digit takes one in each row and each box.
/// For each set of triads that are open to it, the cells of those that such a choice can use.
constexpr auto usableTriads = [] {
    constexpr std::array<std::array<int, 3>, 6> choices{
        {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
    std::array<std::uint32_t, 512> table{};
    for (const auto& boxOfRow : choices) {
        std::uint32_t triads = 0;
        std::uint32_t cells = 0;
        for (int row = 0; row < 3; ++row) {
            triads |= 1U << (3 * boxOfRow[row] + row);
            cells |= 07U << (9 * row + 3 * boxOfRow[row]);
        }
        for (std::uint32_t open = 0; open < table.size(); ++open) {
            table[open] |= (open & triads) == triads ? cells : 0;
        }
    }
    return table;
}();

/// Pointing and claiming along the rows of a band.
std::uint32_t lockRows(std::uint32_t band)
{
    const std::uint32_t open = (band | (band >> 1) | (band >> 2)) & 0111'111'111;
    return band & usableTriads[(open | (open >> 8) | (open >> 16)) & firstRow];
}

/// Moves each column one place round within its stack of three.
constexpr std::uint32_t turned(std::uint32_t columns)
{
    return ((columns >> 1) & 0333) | ((columns << 2) & 0444);
}

/// The same down the columns: a band keeps a column if the others can take the stack's other two.
BandPlane lockColumns(const BandPlane& plane)
{
    BandPlane next{};
    BandPlane last{};
    for (int band = 0; band < 3; ++band) {
        next[band] = turned(plane[band] | (plane[band] >> 9) | (plane[band] >> 18));
        last[band] = turned(next[band]);
    }
    const auto usable = [&](int a, int b) {
        return ((next[a] & last[b]) | (last[a] & next[b])) * firstColumn;
    };
    return {plane[0] & usable(1, 2), plane[1] & usable(0, 2), plane[2] & usable(0, 1)};
}

/// The cells that are alone in their rows. No row may be empty.
std::uint32_t aloneInRow(std::uint32_t band)
{
    constexpr std::uint32_t lastColumn = firstColumn << 8;
    constexpr std::uint32_t otherColumns = wholeBand - lastColumn;
    const std::uint32_t extra = band & (band - firstColumn);
    const std::uint32_t crowded = (((extra & otherColumns) + otherColumns) | extra) & lastColumn;
    return band & ~((crowded >> 8) * firstRow);
}

/// A digit in `cell` is nowhere else in the row; settling does the rest.
std::uint32_t restOfRow(int cell)
{
    return (firstRow << (cell / 9 * 9)) ^ (1U << cell);
}

} // namespace

Bands::Bands() : m_open{wholeBand, wholeBand, wholeBand}
{
    m_planes.fill(m_open);
    m_settled.fill(m_open);
}

Bands::Bands(const Position& position) : Bands()
{
    // Filled cells start open with one candidate, so that a duplicate shows as a dead end.
    const CandidateSet values = position.values();
    for (const Digit digit : allDigits) {
        m_planes[digit.index()] = planeOf(position.cellsWith(digit) | values.cellsWith(digit));
    }
}

bool Bands::settle()
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int digit = 0; digit < Digit::count; ++digit) {
            const Plane& now = m_planes[digit];
            const Plane& before = m_settled[digit];
            if (((now[0] ^ before[0]) | (now[1] ^ before[1]) | (now[2] ^ before[2])) != 0) {
                changed = true;
                if (!settleDigit(digit)) {
                    return false;
                }
            }
        }
        if (!placeNakedSingles(changed)) {
            return false;
        }
    }
    return true;
}

bool Bands::settleDigit(int digit)
{
    const Plane& before = m_planes[digit];
    const Plane rows{lockRows(before[0]), lockRows(before[1]), lockRows(before[2])};
    const Plane plane = lockColumns(rows);
    if (rows[0] == 0 || rows[1] == 0 || rows[2] == 0) {
        return false;
    }
    for (int band = 0; band < 3; ++band) {
        const std::uint32_t filled = aloneInRow(rows[band]);
        m_open[band] &= ~filled;
        for (Plane& other : m_planes) {
            other[band] &= ~filled;
        }
    }
    m_planes[digit] = plane;
    m_settled[digit] = rows;
    return true;
}

bool Bands::placeNakedSingles(bool& placed)
{
    for (int band = 0; band < 3; ++band) {
        std::uint32_t once = 0;
        std::uint32_t twice = 0;
        for (const Plane& plane : m_planes) {
            twice |= once & plane[band];
            once |= plane[band];
        }
        if (once != wholeBand) {
            return false;
        }
        const std::uint32_t singles = m_open[band] & ~twice;
        if (singles == 0) {
            continue;
        }
        placed = true;
        for (Plane& plane : m_planes) {
            for (std::uint32_t own = plane[band] & singles; own != 0; own &= own - 1) {
                plane[band] &= ~restOfRow(std::countr_zero(own));
            }
        }
    }
    return true;
}

void Bands::place(Candidate candidate)
{
    const int cell = candidate.cell.index();
    m_planes[candidate.digit.index()][cell / 27] &= ~restOfRow(cell % 27);
}

void Bands::strike(Candidate candidate)
{
    const int cell = candidate.cell.index();
    m_planes[candidate.digit.index()][cell / 27] &= ~(1U << (cell % 27));
}

void Bands::strike(Digit digit, CellSet cells)
{
    const Plane struck = planeOf(cells);
    for (int band = 0; band < 3; ++band) {
        m_planes[digit.index()][band] &= ~struck[band];
    }
}

CellSet Bands::openCells() const
{
    return cellsOfPlane(m_open);
}

CellSet Bands::tightestCells() const
{
    std::array<Plane, 4> moreThan{};
    for (const Plane& plane : m_planes) {
        for (int band = 0; band < 3; ++band) {
            moreThan[3][band] |= moreThan[2][band] & plane[band];
            moreThan[2][band] |= moreThan[1][band] & plane[band];
            moreThan[1][band] |= moreThan[0][band] & plane[band];
            moreThan[0][band] |= plane[band];
        }
    }
    for (const Plane& crowded : {moreThan[2], moreThan[3]}) {
        if (const CellSet cells = openCells() - cellsOfPlane(crowded); !cells.empty()) {
            return cells;
        }
    }
    return openCells();
}

std::array<std::uint16_t, 9> Bands::columnsByRow(Digit digit) const
{
    std::array<std::uint16_t, 9> rows{};
    for (int row = 0; row < 9; ++row) {
        rows[row] = (m_planes[digit.index()][row / 3] >> (row % 3 * 9)) & firstRow;
    }
    return rows;
}

CellSet Bands::cellsWith(Digit digit) const
{
    return cellsOfPlane(m_planes[digit.index()]);
}

DigitSet Bands::candidates(Cell cell) const
{
    const int band = cell.index() / 27;
    const int bit = cell.index() % 27;
    std::uint32_t digits = 0;
    for (int digit = 0; digit < Digit::count; ++digit) {
        digits |= ((m_planes[digit][band] >> bit) & 1U) << digit;
    }
    return DigitSet::fromMask(static_cast<std::uint16_t>(digits));
}

void Bands::copyTo(Position& position) const
{
    CandidateSet possible;
    for (const Digit digit : allDigits) {
        possible.insert(digit, cellsWith(digit));
    }
    position.narrowTo(possible, allCells - openCells());
}

} // namespace wings
