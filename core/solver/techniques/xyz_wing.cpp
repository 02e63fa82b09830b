#include "techniques/techniques.h"
#include "techniques/wing.h"

//   xyz  -z | xz     The pivot is x, y or z. So a wing is z, or the pivot itself is,
//   yz      |        and a cell that sees all three is not.
namespace wings::techniques {
namespace {

/// Calls `visit(z, pivot, a, b)` for each XYZ-Wing made of `cells`.
template <class Visit>
void forEachXyzWing(const Position& position, CellSet cells, const Visit& visit)
{
    const CellSet pairs = cells & position.cellsOfSize(2);
    for (const Cell pivot : cells& position.cellsOfSize(3)) {
        const DigitSet digits = position.candidates(pivot);
        const CellSet first = position.cellsWith(digits.first());
        const CellSet second = position.cellsWith(digits.withoutFirst().first());
        const CellSet third = position.cellsWith(digits.last());
        const CellSet wings =
            pairs & peers(pivot) & ((first & second) | ((first | second) & third));
        if (wings.withoutFirst().empty()) {
            continue;
        }
        for (const Cell a : wings) {
            // Wings that see each other would make a naked triple.
            for (const Cell b : wings.after(a) - peers(a)) {
                const DigitSet shared = position.candidates(a) & position.candidates(b);
                if (shared.hasOne()) {
                    visit(shared.first(), pivot, a, b);
                }
            }
        }
    }
}

Deduction xyzWing(const Position& position, Digit z, Cell pivot, CellSet wings)
{
    return wingOf(Technique::XyzWing, position, z, {pivot}, wings, wings | pivot);
}

} // namespace

void findXyzWings(const Position& position, StepCollector& found)
{
    forEachXyzWing(position, allCells, [&](Digit z, Cell pivot, Cell a, Cell b) {
        if (targetsOf(position, z, a, b).intersects(peers(pivot))) {
            found.add(xyzWing(position, z, pivot, {a, b}));
        }
    });
}

void recogniseXyzWing(const Position& position, CellSet cells, StepCollector& found)
{
    if (cells.size() != 3) {
        return;
    }
    forEachXyzWing(position, cells, [&](Digit z, Cell pivot, Cell a, Cell b) {
        found.add(xyzWing(position, z, pivot, {a, b}));
    });
}

} // namespace wings::techniques
