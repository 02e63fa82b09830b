#pragma once

#include "grid/bit_set.h"
#include "grid/cell.h"

#include <compare>
#include <cstdint>
#include <vector>

namespace wings {

/// One of 1 to 9.
class Digit {
public:
    static constexpr int count = 9;

    constexpr Digit() = default;
    constexpr explicit Digit(int value) : m_index(static_cast<std::uint8_t>(value - 1))
    {
        assert(value >= 1 && value <= count);
    }
    static constexpr Digit fromIndex(int index) { return Digit(index + 1); }

    constexpr int value() const { return m_index + 1; }
    constexpr int index() const { return m_index; }

    constexpr auto operator<=>(const Digit&) const = default;

private:
    std::uint8_t m_index = 0;
};

using DigitSet = BitSet<Digit, std::uint16_t>;

inline constexpr DigitSet allDigits = DigitSet::all();

/// A digit in a cell: a pencil mark, or the claim that the cell holds that digit.
struct Candidate {
    Cell cell;
    Digit digit;

    constexpr auto operator<=>(const Candidate&) const = default;
};

/// A set of candidates, kept as the cells of each digit.
class CandidateSet {
public:
    constexpr CandidateSet() = default;
    constexpr CandidateSet(Digit digit, CellSet cells) { insert(digit, cells); }
    constexpr CandidateSet(std::initializer_list<Candidate> candidates)
    {
        for (const Candidate candidate : candidates) {
            insert(candidate);
        }
    }

    constexpr CellSet cellsWith(Digit digit) const { return m_cells[digit.index()]; }
    constexpr bool contains(Candidate candidate) const
    {
        return cellsWith(candidate.digit).contains(candidate.cell);
    }
    constexpr bool empty() const { return cells().empty(); }
    constexpr CellSet cells() const
    {
        CellSet any;
        for (const CellSet some : m_cells) {
            any |= some;
        }
        return any;
    }
    DigitSet digits() const;
    int size() const;
    /// In order of cell, then digit.
    std::vector<Candidate> list() const;

    constexpr void insert(Digit digit, CellSet cells) { m_cells[digit.index()] |= cells; }
    constexpr void erase(Digit digit, CellSet cells) { m_cells[digit.index()] -= cells; }
    constexpr void insert(Candidate candidate) { insert(candidate.digit, {candidate.cell}); }
    constexpr void erase(Candidate candidate) { erase(candidate.digit, {candidate.cell}); }
    constexpr void toggle(Candidate candidate)
    {
        m_cells[candidate.digit.index()].toggle(candidate.cell);
    }

    constexpr CandidateSet& operator|=(const CandidateSet& other)
    {
        for (std::size_t digit = 0; digit < m_cells.size(); ++digit) {
            m_cells[digit] |= other.m_cells[digit];
        }
        return *this;
    }
    constexpr CandidateSet& operator-=(const CandidateSet& other)
    {
        for (std::size_t digit = 0; digit < m_cells.size(); ++digit) {
            m_cells[digit] -= other.m_cells[digit];
        }
        return *this;
    }
    friend CandidateSet operator|(CandidateSet a, const CandidateSet& b) { return a |= b; }
    friend CandidateSet operator-(CandidateSet a, const CandidateSet& b) { return a -= b; }
    friend CandidateSet operator&(const CandidateSet& a, const CandidateSet& b)
    {
        return a - (a - b);
    }
    bool containsAll(const CandidateSet& other) const { return (other - *this).empty(); }
    constexpr bool operator==(const CandidateSet&) const = default;

private:
    std::array<CellSet, Digit::count> m_cells{};
};

inline DigitSet CandidateSet::digits() const
{
    DigitSet present;
    for (const Digit digit : allDigits) {
        if (!cellsWith(digit).empty()) {
            present.insert(digit);
        }
    }
    return present;
}

inline int CandidateSet::size() const
{
    int total = 0;
    for (const CellSet some : m_cells) {
        total += some.size();
    }
    return total;
}

inline std::vector<Candidate> CandidateSet::list() const
{
    std::vector<Candidate> candidates;
    for (const Cell cell : cells()) {
        for (const Digit digit : allDigits) {
            if (contains({cell, digit})) {
                candidates.push_back({cell, digit});
            }
        }
    }
    return candidates;
}

} // namespace wings
