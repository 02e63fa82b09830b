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
    return (position.candidates(cell) - digit).first();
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
