#include "techniques/techniques.h"
#include "techniques/tight_sets.h"

// In some rows a digit's places lie in as many columns, so the rest of those columns loses it.
// The same holds with rows and columns exchanged.
namespace wings::techniques {
namespace {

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
