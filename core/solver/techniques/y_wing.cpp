#include "techniques/techniques.h"
#include "techniques/wing.h"

//   xy ------ xz     The pivot is x or y. Either way one wing is z,
//    |         :     so a cell that sees both wings is not.
//   yz ...... -z
namespace wings::techniques {
namespace {

/// Calls `visit(z, pivot, a, b)` for each Y-Wing made of `pairs`, which have two candidates each.
template <class Visit>
void forEachYWing(const Position& position, CellSet pairs, const Visit& visit)
{
    for (const Cell pivot : pairs) {
        const Digit x = position.candidates(pivot).first();
        const Digit y = position.candidates(pivot).last();
        const CellSet withX = pairs & peers(pivot) & position.cellsWith(x);
        const CellSet withY = pairs & peers(pivot) & position.cellsWith(y);
        if (withX.containsAll(withY)) {
            continue;
        }
        for (const Cell a : withX - withY) {
            const Digit z = otherDigit(position, a, x);
            // Wings that see each other would make a naked triple.
            for (const Cell b : (withY & position.cellsWith(z)) - peers(a)) {
                visit(z, pivot, a, b);
            }
        }
    }
}

Deduction yWing(const Position& position, Digit z, Cell pivot, CellSet wings)
{
    return wingOf(Technique::YWing, position, z, {pivot}, wings, wings);
}

} // namespace

void findYWings(const Position& position, StepCollector& found)
{
    forEachYWing(position, position.cellsOfSize(2), [&](Digit z, Cell pivot, Cell a, Cell b) {
        if (!targetsOf(position, z, a, b).empty()) {
            found.add(yWing(position, z, pivot, {a, b}));
        }
    });
}

void recogniseYWing(const Position& position, CellSet cells, StepCollector& found)
{
    if (cells.size() != 3) {
        return;
    }
    forEachYWing(
        position, cells & position.cellsOfSize(2),
        [&](Digit z, Cell pivot, Cell a, Cell b) { found.add(yWing(position, z, pivot, {a, b})); });
}

} // namespace wings::techniques
