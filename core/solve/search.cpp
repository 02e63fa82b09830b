#include "solve/search.h"

#include <algorithm>

namespace wings {
namespace {

Cell cellToGuess(const Bands& grid)
{
    const CellSet pairs = grid.pairs();
    if (!pairs.empty()) {
        return pairs.first();
    }
    const CellSet open = grid.openCells();
    return *std::ranges::min_element(open, {},
                                     [&](Cell cell) { return grid.candidates(cell).size(); });
}

bool searchFrom(Bands grid, const std::function<bool(const Bands&)>& visit)
{
    while (grid.settle()) {
        if (grid.isSolved()) {
            return visit(grid);
        }
        const Cell cell = cellToGuess(grid);
        const Candidate guess{cell, grid.candidates(cell).first()};
        Bands guessed = grid;
        guessed.place(guess);
        if (!searchFrom(guessed, visit)) {
            return false;
        }
        grid.strike(guess);
    }
    return true;
}

} // namespace

void forEachSolution(const Bands& start, const std::function<bool(const Bands&)>& visit)
{
    searchFrom(start, visit);
}

} // namespace wings
