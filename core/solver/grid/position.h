#pragma once

#include "grid/candidate.h"
#include "grid/cell.h"

#include <optional>

namespace wings {

/// Whether two candidates cannot both be true.
constexpr bool clash(Candidate a, Candidate b)
{
    return a.digit == b.digit ? sees(a.cell, b.cell) : a.cell == b.cell;
}

/// A grid at one moment: givens, entries and candidates. It may break the rules, as a user's grid
/// can, but a filled cell never has candidates and no candidate sees its own digit placed.
class Position {
public:
    /// An empty grid with every candidate.
    Position();

    std::optional<Digit> valueAt(Cell cell) const
    {
        return m_filled.contains(cell) ? std::optional(m_values[cell.index()]) : std::nullopt;
    }
    CellSet givens() const { return m_givens; }
    CellSet filledCells() const { return m_filled; }
    CellSet emptyCells() const { return allCells - m_filled; }
    bool isFull() const { return m_filled == allCells; }

    DigitSet candidates(Cell cell) const { return m_marks[cell.index()]; }
    /// The digits that any of `cells` has as a candidate.
    DigitSet candidates(CellSet cells) const;
    /// Those of `digits` that `cells` have as candidates.
    CandidateSet candidatesIn(CellSet cells, DigitSet digits = allDigits) const;
    bool has(Candidate candidate) const
    {
        return candidates(candidate.cell).contains(candidate.digit);
    }
    CellSet cellsWith(Digit digit) const { return m_places.cellsWith(digit); }
    /// The empty cells with exactly `count` candidates.
    CellSet cellsOfSize(int count) const;
    /// The filled cells, by the digit that they hold.
    CandidateSet values() const;
    /// The digits that no placed digit forbids in `cell`, whatever its marks say.
    DigitSet allowed(Cell cell) const;

    /// Enters a digit in an empty cell, and strikes it from the cell's peers.
    void place(Candidate candidate);
    /// The same, as one of the puzzle's clues.
    void give(Candidate candidate);
    /// Empties a cell. It gets the candidates that the values allow, and its peers get back the
    /// digit that it held.
    void erase(Cell cell);

    void strike(Candidate candidate);
    void strike(const CandidateSet& strikes);
    /// Replaces an empty cell's marks, dropping any that a placed digit forbids.
    void setCandidates(Cell cell, DigitSet digits);

    /// Many steps at once: keeps only the `possible` candidates, and enters the one that is left
    /// in each empty cell of `solved`. No peer of such a cell may have its digit in `possible`.
    void narrowTo(const CandidateSet& possible, CellSet solved);

    /// The puzzle as it was set: the givens, with every candidate that they allow.
    Position givensOnly() const;
    /// The same givens and entries, with every candidate that they allow.
    Position withAllCandidates() const;

    bool operator==(const Position&) const = default;

private:
    void restore(Candidate candidate);

    // The candidates are kept both ways, since techniques ask by cell and by digit.
    CandidateSet m_places;
    std::array<DigitSet, Cell::count> m_marks;
    std::array<Digit, Cell::count> m_values{};
    CellSet m_filled;
    CellSet m_givens;
};

/// The candidates that clash with `candidate`.
CandidateSet rivalsOf(const Position& position, Candidate candidate);

} // namespace wings
