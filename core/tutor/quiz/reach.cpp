#include "tutor/quiz/reach.h"

#include <algorithm>

namespace wings {
namespace {

/// Whether each digit still has a place in each of the houses.
bool hasRoom(const Position& position, HouseSet houses)
{
    for (const House house : houses) {
        DigitSet digits = position.candidates(house.cells());
        for (const Cell cell : house.cells() & position.filledCells()) {
            digits.insert(*position.valueAt(cell));
        }
        if (digits != allDigits) {
            return false;
        }
    }
    return true;
}

CandidateSet candidatesOf(const Position& position)
{
    CandidateSet all;
    for (const Digit digit : allDigits) {
        all.insert(digit, position.cellsWith(digit));
    }
    return all;
}

/// The values and candidates that outlive some way of filling `cells`.
CandidateSet survivors(const Position& position, CellSet cells, HouseSet links)
{
    if (cells.empty()) {
        return hasRoom(position, links) ? candidatesOf(position) | position.values()
                                        : CandidateSet();
    }
    const Cell cell = *std::ranges::min_element(
        cells, {}, [&](Cell each) { return position.candidates(each).size(); });
    CandidateSet alive;
    for (const Digit digit : position.candidates(cell)) {
        Position filled = position;
        filled.place({cell, digit});
        alive = alive | survivors(filled, cells - cell, links);
    }
    return alive;
}

} // namespace

CandidateSet ruledOutBy(const Position& position, const Deduction& wing)
{
    return candidatesOf(position) - survivors(position, wing.cells, wing.houses);
}

} // namespace wings
