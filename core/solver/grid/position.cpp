#include "grid/position.h"

namespace wings {

Position::Position()
{
    m_marks.fill(allDigits);
    for (const Digit digit : allDigits) {
        m_places.insert(digit, allCells);
    }
}

DigitSet Position::candidates(CellSet cells) const
{
    DigitSet digits;
    for (const Cell cell : cells) {
        digits |= candidates(cell);
    }
    return digits;
}

CandidateSet Position::candidatesIn(CellSet cells, DigitSet digits) const
{
    CandidateSet found;
    for (const Digit digit : digits) {
        found.insert(digit, cells & cellsWith(digit));
    }
    return found;
}

CellSet Position::cellsOfSize(int count) const
{
    // Counts in binary for all cells at once: bits[i] holds the cells whose count has bit i.
    std::array<CellSet, 4> bits;
    for (int index = 0; index < Digit::count; ++index) {
        CellSet carry = cellsWith(Digit::fromIndex(index));
        for (CellSet& bit : bits) {
            const CellSet both = bit & carry;
            bit = (bit | carry) - both;
            carry = both;
        }
    }
    CellSet cells = emptyCells();
    for (const CellSet bit : bits) {
        cells = count % 2 == 1 ? cells & bit : cells - bit;
        count /= 2;
    }
    return cells;
}

CandidateSet Position::values() const
{
    CandidateSet placed;
    for (const Cell cell : m_filled) {
        placed.insert({cell, m_values[cell.index()]});
    }
    return placed;
}

DigitSet Position::allowed(Cell cell) const
{
    DigitSet digits = allDigits;
    for (const Cell peer : peers(cell) & m_filled) {
        digits.erase(m_values[peer.index()]);
    }
    return digits;
}

void Position::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(!m_filled.contains(cell));
    for (const Digit other : candidates(cell)) {
        strike(Candidate{cell, other});
    }
    for (const Cell peer : peers(cell) & cellsWith(digit)) {
        m_marks[peer.index()].erase(digit);
    }
    m_places.erase(digit, peers(cell));
    m_values[cell.index()] = digit;
    m_filled.insert(cell);
}

void Position::give(Candidate candidate)
{
    place(candidate);
    m_givens.insert(candidate.cell);
}

void Position::erase(Cell cell)
{
    const std::optional<Digit> digit = valueAt(cell);
    if (!digit) {
        return;
    }
    m_values[cell.index()] = Digit();
    m_filled.erase(cell);
    m_givens.erase(cell);
    setCandidates(cell, allDigits);
    for (const Cell peer : peers(cell) - m_filled) {
        if (allowed(peer).contains(*digit)) {
            restore({peer, *digit});
        }
    }
}

void Position::strike(Candidate candidate)
{
    m_marks[candidate.cell.index()].erase(candidate.digit);
    m_places.erase(candidate);
}

void Position::strike(const CandidateSet& strikes)
{
    for (const Digit digit : allDigits) {
        for (const Cell cell : strikes.cellsWith(digit)) {
            strike(Candidate{cell, digit});
        }
    }
}

void Position::restore(Candidate candidate)
{
    m_marks[candidate.cell.index()].insert(candidate.digit);
    m_places.insert(candidate);
}

void Position::setCandidates(Cell cell, DigitSet digits)
{
    assert(!m_filled.contains(cell));
    for (const Digit digit : candidates(cell)) {
        strike(Candidate{cell, digit});
    }
    for (const Digit digit : allowed(cell) & digits) {
        restore({cell, digit});
    }
}

void Position::narrowTo(const CandidateSet& possible, CellSet solved)
{
    for (const Digit digit : allDigits) {
        const CellSet kept = cellsWith(digit) & possible.cellsWith(digit);
        for (const Cell cell : kept& solved) {
            m_values[cell.index()] = digit;
            m_marks[cell.index()] = {};
        }
        for (const Cell cell : cellsWith(digit) - kept - solved) {
            m_marks[cell.index()].erase(digit);
        }
        m_places.erase(digit, allCells - (kept - solved));
    }
    m_filled |= solved;
}

Position Position::givensOnly() const
{
    Position puzzle;
    for (const Cell cell : m_givens) {
        puzzle.give({cell, m_values[cell.index()]});
    }
    return puzzle;
}

Position Position::withAllCandidates() const
{
    Position noted = givensOnly();
    for (const Cell cell : m_filled - m_givens) {
        noted.place({cell, m_values[cell.index()]});
    }
    return noted;
}

CandidateSet rivalsOf(const Position& position, Candidate candidate)
{
    const auto [cell, digit] = candidate;
    CandidateSet rivals(digit, peers(cell) & position.cellsWith(digit));
    for (const Digit other : position.candidates(cell) - digit) {
        rivals.insert({cell, other});
    }
    return rivals;
}

} // namespace wings
