#include "solve/uniqueness.h"

#include "solve/solutions.h"

#include <algorithm>

//   ab --- ab      floor     Four empty cells in two rows, two columns and two boxes. If a solution
//    |      |                had only a and b there, swapping them would give another. So some
//   ab+ -- ab+     roof      corner holds another digit.
//
// A BUG is the same on the whole board: where each cell has two candidates, and each digit two
// places in every house, giving each cell its other candidate turns one solution into another.
namespace wings {
namespace {

using UniquenessKind = UniquenessArgument::Kind;

/// The floor has just the pair, and each cell of the roof has some of it.
void addRectangles(const Position& position, CellSet floor, CellSet roof,
                   std::vector<UniquenessArgument>& found)
{
    const DigitSet pair = position.candidates(floor);
    const auto add = [&](UniquenessKind kind, const CandidateSet& strikes) {
        const UniquenessArgument argument{kind, floor | roof, pair, strikes};
        if (!strikes.empty() && std::ranges::count(found, argument) == 0) {
            found.push_back(argument);
        }
    };
    const CandidateSet extras = position.candidatesIn(roof, allDigits - pair);
    if (extras.cells().hasOne()) {
        add(UniquenessKind::RectangleType1, position.candidatesIn(extras.cells(), pair));
    }
    if (extras.cells() != roof) {
        return;
    }
    if (extras.digits().hasOne()) {
        add(UniquenessKind::RectangleType2,
            position.candidatesIn(commonPeers(roof), extras.digits()));
    }
    for (const House house : housesOf(roof.first()) & housesOf(roof.last())) {
        for (const Digit digit : pair) {
            if ((house.cells() & position.cellsWith(digit)) == roof) {
                add(UniquenessKind::RectangleType4, position.candidatesIn(roof, pair - digit));
            }
        }
    }
}

/// Tries each roof over two cells of one line that are the same pair.
void addRectanglesOn(const Position& position, Cell one, Cell other,
                     std::vector<UniquenessArgument>& found)
{
    const DigitSet pair = position.candidates(one);
    const auto canBeCorner = [&](Cell cell) {
        return position.candidates(cell).intersects(pair) &&
               position.allowed(cell).containsAll(pair);
    };
    for (int line = 0; line < 9; ++line) {
        const auto above = [&](Cell cell) {
            return one.row() == other.row() ? Cell::at(line, cell.column())
                                            : Cell::at(cell.row(), line);
        };
        const CellSet roof{above(one), above(other)};
        const bool isInTwoBoxes = (one.box() == other.box()) != (one.box() == above(one).box());
        if (above(one) != one && isInTwoBoxes && std::ranges::all_of(roof, canBeCorner)) {
            addRectangles(position, {one, other}, roof, found);
        }
    }
}

bool isBug(const Position& position)
{
    return position.cellsOfSize(2) == position.emptyCells() &&
           std::ranges::all_of(allHouses, [&](House house) {
               return std::ranges::all_of(position.candidates(house.cells()), [&](Digit digit) {
                   return (house.cells() & position.cellsWith(digit)).hasTwo();
               });
           });
}

void addBugAt(const Position& position, Cell cell, std::vector<UniquenessArgument>& found)
{
    const DigitSet allowed = position.allowed(cell);
    for (const Digit first : allowed) {
        for (const Digit second : allowed.after(first)) {
            const DigitSet pair{first, second};
            const CandidateSet strikes = position.candidatesIn({cell}, pair);
            Position without = position;
            without.setCandidates(cell, pair);
            if ((position.candidates(cell) - pair).hasOne() && !strikes.empty() && isBug(without)) {
                found.push_back({UniquenessKind::BugPlusOne, {cell}, pair, strikes});
            }
        }
    }
}

} // namespace

std::vector<UniquenessArgument> uniquenessShapes(const Position& position)
{
    std::vector<UniquenessArgument> found;
    const CellSet pairs = position.cellsOfSize(2);
    for (const Cell one : pairs) {
        const CellSet lines = House::row(one.row()).cells() | House::column(one.column()).cells();
        for (const Cell other : pairs.after(one) & lines) {
            if (position.candidates(one) == position.candidates(other)) {
                addRectanglesOn(position, one, other, found);
            }
        }
    }
    for (const Cell cell : position.emptyCells()) {
        if (pairs.containsAll(position.emptyCells() - cell)) {
            addBugAt(position, cell, found);
        }
    }
    return found;
}

std::vector<UniquenessArgument> uniquenessArguments(const Position& position)
{
    std::vector<UniquenessArgument> found = uniquenessShapes(position);
    std::erase_if(found, [&](const UniquenessArgument& argument) {
        // The twin solution may use a candidate that has been struck already.
        Position whole = position;
        for (const Cell cell : argument.cells) {
            whole.setCandidates(cell, position.candidates(cell) | argument.pair);
        }
        return countSolutions(whole) > 1;
    });
    return found;
}

} // namespace wings
