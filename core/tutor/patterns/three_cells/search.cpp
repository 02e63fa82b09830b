#include "text/tr.h"
#include "tutor/patterns/three_cells/three_cell_wing.h"

#include <algorithm>

namespace wings {

SearchMethod ThreeCellWing::searchMethod() const
{
    const int size = pivotSizeOf(technique());
    return {Starts::ofSize(size), Prose("{pivot}"),
            say(Tr::tr("Try each cell with %1 candidates as the {pivot}. Sort the two-candidate "
                       "cells that it sees by what they share with it."),
                size)};
}

Leads ThreeCellWing::leads(const Position& position, const std::vector<Cell>& path) const
{
    const DigitSet own = position.candidates(path.front());
    Leads leads;
    DigitSet broughtByAll = allDigits;
    for (const Digit left : own) {
        Leads::Side side{say(Tr::tr("Shares the %1"), own - left)};
        DigitSet brought;
        for (const Cell cell : peers(path.front()) & position.cellsOfSize(2)) {
            if ((position.candidates(cell) & own) == own - left) {
                const DigitSet third = position.candidates(cell) - own;
                side.leads.push_back(
                    {{cell}, third.empty() ? Prose() : say(Tr::tr("brings %1"), third)});
                brought |= third;
            }
        }
        broughtByAll &= brought;
        leads.sides.insert(leads.sides.begin(), std::move(side));
    }

    leads.text = say(own.hasTwo() ? Tr::tr("It has %1. You need one cell from each side, and both "
                                           "must bring **the same third digit**.")
                                  : Tr::tr("It has %1. You need cells from **two different "
                                           "sides**, one of them in its box."),
                     own);
    const auto sidesFilled = std::ranges::count_if(
        leads.sides, [](const Leads::Side& side) { return !side.leads.empty(); });
    if (sidesFilled < 2) {
        leads.lack = say(sidesFilled == 0
                             ? Tr::tr("No cell in its sight fits any side.")
                             : Tr::tr("Only one side has any cells, and a match needs two sides."));
    } else if (own.hasTwo() && broughtByAll.empty()) {
        leads.lack = say(Tr::tr("No digit is brought by both sides."));
    } else {
        leads.lack = say(Tr::tr("The digits fit, but there is nothing for them to strike."));
    }
    return leads;
}

} // namespace wings
