#include "techniques/bent_set.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/wxyz_wing/wxyz_wing.h"

#include <algorithm>

namespace wings::wxyz_wing {
namespace {

/// Whether each cell has a digit in common with another that it sees, as in any real WXYZ-Wing.
bool hangsTogether(const Position& position, CellSet cells)
{
    return std::ranges::all_of(cells, [&](Cell cell) {
        return position.candidates(cell).intersects(position.candidates(cells & peers(cell)));
    });
}

bool isFourCellFake(const Position& position, CellSet cells, Judgement fault)
{
    const bool hasFifthDigit = fault == Judgement::TooManyDigits;
    if (position.candidates(cells).size() != (hasFifthDigit ? 5 : 4)) {
        return false;
    }
    const DigitSet loose = looseDigits(position, cells);
    if (loose.size() != (hasFifthDigit ? 1 : 2) || techniques::tightPartOf(position, cells) ||
        !hangsTogether(position, cells)) {
        return false;
    }
    return std::ranges::any_of(loose, [&](Digit digit) {
        const CellSet holders = cells & position.cellsWith(digit);
        return holders.intersects(position.cellsOfSize(2)) &&
               hasBait(position, cells, holders, {digit});
    });
}

/// Adds the fakes made of `hub` and three of `others`.
void addAround(std::vector<Figure>& fakes, const Position& position, Cell hub, CellSet others,
               Judgement fault)
{
    for (const Cell a : others) {
        for (const Cell b : others.after(a)) {
            for (const Cell c : others.after(b)) {
                if (const CellSet cells{hub, a, b, c}; isFourCellFake(position, cells, fault)) {
                    fakes.push_back({Technique::WxyzWing, {}, {cells.begin(), cells.end()}});
                }
            }
        }
    }
}

} // namespace

std::vector<Figure> fakes(const Position& position, Judgement fault)
{
    const CellSet small =
        position.cellsOfSize(2) | position.cellsOfSize(3) | position.cellsOfSize(4);
    std::vector<Figure> found;
    for (const Cell hub : small) {
        for (const House house : housesOf(hub)) {
            for (const House crossing : housesOf(hub).after(house)) {
                const CellSet others = (small & (house.cells() | crossing.cells())) - hub;
                addAround(found, position, hub, others, fault);
            }
        }
    }
    return found;
}

} // namespace wings::wxyz_wing
