#pragma once

#include "grid/notation.h"

#include <initializer_list>
#include <ostream>
#include <string_view>
#include <utility>

// Short ways to write cells and positions in tests.
namespace wings {

inline Cell cell(std::string_view name)
{
    return parseCell(name).value();
}

inline Candidate candidate(std::string_view name)
{
    return parseCandidate(name).value();
}

inline CellSet cells(std::initializer_list<std::string_view> names)
{
    CellSet set;
    for (const std::string_view name : names) {
        set.insert(cell(name));
    }
    return set;
}

inline CandidateSet candidates(std::initializer_list<std::string_view> names)
{
    CandidateSet set;
    for (const std::string_view name : names) {
        set.insert(candidate(name));
    }
    return set;
}

inline DigitSet digits(std::string_view symbols)
{
    DigitSet set;
    for (const char symbol : symbols) {
        set.insert(Digit(symbol - '0'));
    }
    return set;
}

/// An empty grid in which only the cells named have fewer than nine candidates.
inline Position diagram(std::initializer_list<std::pair<std::string_view, std::string_view>> marks)
{
    Position position;
    for (const auto& [name, symbols] : marks) {
        position.setCandidates(cell(name), digits(symbols));
    }
    return position;
}

inline void PrintTo(Cell value, std::ostream* out)
{
    *out << toString(value);
}

inline void PrintTo(Candidate value, std::ostream* out)
{
    *out << toString(value);
}

inline void PrintTo(const Position& value, std::ostream* out)
{
    *out << toLibraryLine(value);
}

/// Strikes `digit` from a house, but for the cells named.
inline void confine(Position& position, int digit, House house,
                    std::initializer_list<std::string_view> names)
{
    position.strike(CandidateSet(Digit(digit), house.cells() - cells(names)));
}

/// r1c1 {1,2}, the 2s of row 5, and the 1s of column 5, whose far place r1c5 sees r1c1.
inline Position mWingRing()
{
    Position position = diagram({{"r1c1", "12"}});
    confine(position, 2, House::row(4), {"r5c1", "r5c5"});
    confine(position, 1, House::column(4), {"r1c5", "r5c5"});
    return position;
}

} // namespace wings
