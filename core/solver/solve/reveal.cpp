#include "solve/reveal.h"

#include "solve/bands.h"
#include "solve/solutions.h"

namespace wings {

std::optional<Deduction> findReveal(const Position& position)
{
    const std::optional<Position> solution = uniqueSolution(position);
    Bands start(position);
    if (!solution || position.isFull() || !start.settle()) {
        return std::nullopt;
    }
    Candidate best;
    int fewestLeft = Cell::count + 1;
    for (const Cell cell : position.emptyCells()) {
        const Candidate truth{cell, *solution->valueAt(cell)};
        Bands grid = start;
        grid.place(truth);
        if (grid.settle() && grid.openCells().size() < fewestLeft) {
            best = truth;
            fewestLeft = grid.openCells().size();
        }
        if (fewestLeft == 0) {
            break;
        }
    }
    return Deduction{.technique = Technique::Reveal,
                     .digits = {best.digit},
                     .cells = {best.cell},
                     .placement = best};
}

} // namespace wings
