#include "techniques/techniques.h"

#include <array>

// The steps that come before any wing: singles, locked candidates, subsets and fish. Each is found
// here by name. solve/basics.h takes them all at once, where the names do not matter.

namespace wings::techniques {
namespace {

Deduction single(Technique technique, Candidate candidate, HouseSet houses)
{
    return {.technique = technique,
            .digits = {candidate.digit},
            .cells = {candidate.cell},
            .houses = houses,
            .placement = candidate};
}

/// All of a house's places for a digit lie in a second house, so the rest of that one loses it.
void findLockedIn(House base, Technique technique, const Position& position, StepCollector& found)
{
    for (const Digit digit : allDigits) {
        const CellSet places = position.cellsWith(digit) & base.cells();
        if (places.withoutFirst().empty()) {
            continue;
        }
        for (const House cover : housesOf(places.first()) - base) {
            const CellSet zone = cover.cells() - base.cells();
            if (cover.cells().containsAll(places) && zone.intersects(position.cellsWith(digit))) {
                found.add({.technique = technique,
                           .digits = {digit},
                           .cells = places,
                           .zone = zone,
                           .houses = {base},
                           .strikes = {digit, zone & position.cellsWith(digit)}});
            }
        }
    }
}

/// The search behind subsets and fish. Calls `visit(chosen, covered)` for every `Size` of `items`
/// whose options come to just `Size` in all. An item with fewer than two options takes no part.
template <int Size, class Items, class OptionsOf, class Visit>
void forEachTightSet(Items items, const OptionsOf& optionsOf, const Visit& visit)
{
    using Options = decltype(optionsOf(items.first()));
    Items small;
    for (const auto item : items) {
        const int size = optionsOf(item).size();
        if (size >= 2 && size <= Size) {
            small.insert(item);
        }
    }
    const auto extend = [&](const auto& self, Items chosen, int missing, Options covered,
                            Items rest) -> void {
        for (const auto item : rest) {
            const Options wider = covered | optionsOf(item);
            if (missing > 1 && wider.size() <= Size) {
                self(self, chosen | item, missing - 1, wider, rest.after(item));
            } else if (wider.size() == Size) {
                visit(chosen | item, wider);
            }
        }
    };
    extend(extend, Items(), Size, Options(), small);
}

constexpr std::array nakedSubsets{Technique::NakedPair, Technique::NakedTriple,
                                  Technique::NakedQuad};
constexpr std::array hiddenSubsets{Technique::HiddenPair, Technique::HiddenTriple,
                                   Technique::HiddenQuad};

constexpr std::array fishBySize{Technique::XWing, Technique::Swordfish, Technique::Jellyfish};

CellSet cellsOfLines(HouseSet lines)
{
    CellSet cells;
    for (const House line : lines) {
        cells |= line.cells();
    }
    return cells;
}

} // namespace

void findNakedSingles(const Position& position, StepCollector& found)
{
    for (const Cell cell : position.cellsOfSize(1)) {
        found.add(single(Technique::NakedSingle, {cell, position.candidates(cell).first()}, {}));
        if (found.enough()) {
            return;
        }
    }
}

void findHiddenSingles(const Position& position, StepCollector& found)
{
    CandidateSet reported;
    // Boxes first, where people see a single soonest.
    for (int turn = 0; turn < House::count && !found.enough(); ++turn) {
        const House house = House::fromIndex((House::box(0).index() + turn) % House::count);
        DigitSet once;
        DigitSet twice;
        for (const Cell cell : house.cells() & position.emptyCells()) {
            twice |= once & position.candidates(cell);
            once |= position.candidates(cell);
        }
        for (const Digit digit : once - twice) {
            const CellSet places = position.cellsWith(digit) & house.cells();
            if (!reported.contains({places.first(), digit})) {
                reported.insert(digit, places);
                found.add(single(Technique::HiddenSingle, {places.first(), digit}, {house}));
            }
        }
    }
}

void findPointing(const Position& position, StepCollector& found)
{
    for (int box = 0; box < 9 && !found.enough(); ++box) {
        findLockedIn(House::box(box), Technique::Pointing, position, found);
    }
}

void findClaiming(const Position& position, StepCollector& found)
{
    for (int line = 0; line < House::box(0).index() && !found.enough(); ++line) {
        findLockedIn(House::fromIndex(line), Technique::Claiming, position, found);
    }
}

/// Some cells of a house hold as few digits as cells, so the rest of the house loses those digits.
template <int Size>
void findNakedSubsets(const Position& position, StepCollector& found)
{
    const auto digitsOf = [&](Cell cell) { return position.candidates(cell); };
    for (const House house : allHouses) {
        const auto report = [&](CellSet cells, DigitSet digits) {
            const CellSet zone = house.cells() - cells;
            const CandidateSet strikes = position.candidatesIn(zone, digits);
            if (!strikes.empty()) {
                found.add({.technique = nakedSubsets[Size - 2],
                           .digits = digits,
                           .cells = cells,
                           .zone = zone,
                           .houses = {house},
                           .strikes = strikes});
            }
        };
        forEachTightSet<Size>(house.cells() & position.emptyCells(), digitsOf, report);
        if (found.enough()) {
            return;
        }
    }
}

/// Some digits have as few places in a house as digits, so those cells lose every other digit.
template <int Size>
void findHiddenSubsets(const Position& position, StepCollector& found)
{
    for (const House house : allHouses) {
        const auto placesOf = [&](Digit digit) {
            return position.cellsWith(digit) & house.cells();
        };
        const auto report = [&](DigitSet digits, CellSet cells) {
            const CandidateSet strikes = position.candidatesIn(cells, allDigits - digits);
            if (!strikes.empty()) {
                found.add({.technique = hiddenSubsets[Size - 2],
                           .digits = digits,
                           .cells = cells,
                           .houses = {house},
                           .strikes = strikes});
            }
        };
        forEachTightSet<Size>(allDigits, placesOf, report);
        if (found.enough()) {
            return;
        }
    }
}

template Finder findNakedSubsets<2>;
template Finder findNakedSubsets<3>;
template Finder findNakedSubsets<4>;
template Finder findHiddenSubsets<2>;
template Finder findHiddenSubsets<3>;
template Finder findHiddenSubsets<4>;

/// In some rows a digit's places lie in as many columns, so the rest of those columns loses it.
/// The same holds with rows and columns exchanged.
template <int Size>
void findFish(const Position& position, StepCollector& found)
{
    for (const Digit digit : allDigits) {
        const CellSet places = position.cellsWith(digit);
        std::array<HouseSet, House::count> crossings;
        HouseSet rows;
        HouseSet columns;
        for (const Cell cell : places) {
            const House row = House::row(cell.row());
            const House column = House::column(cell.column());
            crossings[row.index()].insert(column);
            crossings[column.index()].insert(row);
            rows.insert(row);
            columns.insert(column);
        }
        const auto crossingsOf = [&](House line) { return crossings[line.index()]; };
        const auto report = [&](HouseSet bases, HouseSet covers) {
            const CellSet zone = cellsOfLines(covers) - cellsOfLines(bases);
            if (zone.intersects(places)) {
                found.add({.technique = fishBySize[Size - 2],
                           .digits = {digit},
                           .cells = places & cellsOfLines(bases),
                           .zone = zone,
                           .houses = bases,
                           .strikes = {digit, zone & places}});
            }
        };
        forEachTightSet<Size>(rows, crossingsOf, report);
        forEachTightSet<Size>(columns, crossingsOf, report);
        if (found.enough()) {
            return;
        }
    }
}

template Finder findFish<2>;
template Finder findFish<3>;
template Finder findFish<4>;

} // namespace wings::techniques
