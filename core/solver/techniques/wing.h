#pragma once

#include "proof/deduction.h"

// What the wings have in common: one of a few cells must hold z, so what sees them all loses z.
namespace wings::techniques {

/// The cells that lose `z` if one of `a` and `b` holds it.
inline CellSet targetsOf(const Position& position, Digit z, Cell a, Cell b)
{
    return peers(a) & peers(b) & position.cellsWith(z);
}

/// The digit of a two-candidate cell that is not `digit`.
inline Digit otherDigit(const Position& position, Cell cell, Digit digit)
{
    assert(position.candidates(cell).hasTwo() && position.has({cell, digit}));
    return (position.candidates(cell) - digit).first();
}

/// Calls `visit(z, a, b)` for both digits of every two of `pairs` that have the same candidates
/// and do not see each other.
template <class Visit>
void forEachTwin(const Position& position, CellSet pairs, const Visit& visit)
{
    for (const Cell a : pairs) {
        const DigitSet digits = position.candidates(a);
        const CellSet alike =
            position.cellsWith(digits.first()) & position.cellsWith(digits.last());
        for (const Cell b : (pairs.after(a) & alike) - peers(a)) {
            visit(digits.first(), a, b);
            visit(digits.last(), a, b);
        }
    }
}

/// The other ends of the links from `cell`: each is the only other of `places` in a house.
inline CellSet partnersOf(Cell cell, CellSet places)
{
    CellSet partners;
    for (const House house :
         {House::row(cell.row()), House::column(cell.column()), House::box(cell.box())}) {
        const CellSet others = places & peers(cell) & house.cells();
        partners |= others.withoutFirst().empty() ? others : CellSet();
    }
    return partners;
}

/// The step for a pattern in which one of `holders` must be `z`.
inline Deduction wingOf(Technique technique, const Position& position, Digit z, CellSet pivot,
                        CellSet wings, CellSet holders)
{
    const CellSet reach = commonPeers(holders);
    const CellSet targets = reach & position.cellsWith(z);
    return {.technique = technique,
            .digits = {z},
            .cells = pivot | wings,
            .pivot = pivot,
            .wings = wings,
            .zone = (reach - pivot - wings) | targets,
            .strikes = {z, targets}};
}

} // namespace wings::techniques
