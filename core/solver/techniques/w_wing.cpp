#include "techniques/arguments.h"
#include "techniques/techniques.h"
#include "techniques/wing.h"

//   wz ------ w      A house has two places for w. Whichever holds it takes w from one wing,
//             |      which is then z. So a cell that sees both wings is not z.
//       wz -- w
namespace wings::techniques {
namespace {

/// Adds a W-Wing for each link, with both ends among `ends`, that joins `a` and `b`.
void addLinked(const Position& position, Digit z, Cell a, Cell b, CellSet ends,
               StepCollector& found)
{
    const CellSet places = position.cellsWith(otherDigit(position, a, z));
    const CellSet nearEnds = places & ends & peers(a);
    const CellSet farEnds = places & ends & peers(b);
    for (const Cell near : nearEnds) {
        for (const Cell far : partnersOf(near, places) & farEnds) {
            // Ends that both see both wings would be met again the other way round.
            if (near < far || !(nearEnds & farEnds).containsAll({near, far})) {
                Deduction wing = wingOf(Technique::WWing, position, z, {near, far}, {a, b}, {a, b});
                wing.houses = {houseOfLink(places, near, far)};
                found.add(std::move(wing));
            }
        }
    }
}

} // namespace

void findWWings(const Position& position, StepCollector& found)
{
    forEachTwin(position, position.cellsOfSize(2), [&](Digit z, Cell a, Cell b) {
        if (!targetsOf(position, z, a, b).empty()) {
            addLinked(position, z, a, b, allCells, found);
        }
    });
}

void recogniseWWing(const Position& position, CellSet cells, StepCollector& found)
{
    if (cells.size() != 4) {
        return;
    }
    forEachTwin(position, cells & position.cellsOfSize(2),
                [&](Digit z, Cell a, Cell b) { addLinked(position, z, a, b, cells, found); });
}

Proof proveWWing(const Position& position, const Deduction& deduction)
{
    Cell a = deduction.wings.first();
    Cell b = deduction.wings.last();
    const Cell near = deduction.pivot.first();
    const Cell far = deduction.pivot.last();
    if (!sees(near, a) || !sees(far, b)) {
        std::swap(a, b);
    }
    const Digit w = otherDigit(position, a, deduction.digits.first());
    return {HouseSplit{deduction.houses.first(), w},
            {caseThroughWing(position, {near, w}, a, deduction.strikes),
             caseThroughWing(position, {far, w}, b, deduction.strikes)},
            deduction.strikes};
}

} // namespace wings::techniques
