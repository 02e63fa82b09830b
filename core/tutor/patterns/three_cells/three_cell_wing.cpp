#include "tutor/patterns/three_cells/three_cell_wing.h"

#include "text/tr.h"
#include "tutor/patterns/openings.h"
#include "tutor/patterns/rule_parts.h"

#include <algorithm>

namespace wings {

Shape ThreeCellWing::shape() const
{
    return {3, 3, 2, true, say(Tr::tr("one {pivot} and two {wings}"))};
}

Figure ThreeCellWing::read(const Position& position, CellSet cells) const
{
    const Cell pivot = *std::ranges::max_element(cells, {}, [&](Cell cell) {
        const DigitSet shared = position.candidates(cell) & position.candidates(cells - cell);
        return std::pair((peers(cell) & cells).size(), shared.size());
    });
    const CellSet wings = cells - pivot;
    return {technique(), {pivot}, {wings.first(), wings.last()}};
}

Roles ThreeCellWing::rolesOf(const Position& /*position*/, const Figure& figure) const
{
    return pivotAndWings(figure);
}

Stages ThreeCellWing::opening(const Argument& argument) const
{
    return pivotOpening(argument);
}

Prose ThreeCellWing::askForWings(const Argument& argument) const
{
    return say(Tr::tr("%1 is the {pivot}. Pick the two {wings} that complete the pattern, so that "
                      "it strikes something."),
               argument.deduction().pivot);
}

bool ThreeCellWing::hasFullPivot(const Position& position, CellSet cells)
{
    const CellSet triples = cells & position.cellsOfSize(3);
    return triples.size() == 1 && position.candidates(cells).size() == 3 &&
           peers(triples.first()).containsAll(cells - triples);
}

} // namespace wings
