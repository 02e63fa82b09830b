#include "solve/random_puzzle.h"

#include "solve/search.h"

#include <span>
#include <vector>

namespace wings {
namespace {

Position randomSolution(Random& random)
{
    Bands grid;
    while (!grid.isSolved()) {
        const Cell cell = random.pick(grid.openCells());
        grid.place({cell, random.pick(grid.candidates(cell))});
        if (!grid.settle()) {
            grid = Bands();
        }
    }
    Position solution;
    grid.copyTo(solution);
    return solution;
}

bool allowsAnotherDigit(Bands grid, Candidate clue)
{
    grid.strike(clue);
    bool solvable = false;
    forEachSolution(grid, [&](const Bands&) {
        solvable = true;
        return false;
    });
    return solvable;
}

Bands withClues(Bands grid, std::span<const Candidate> clues)
{
    for (const Candidate clue : clues) {
        grid.place(clue);
    }
    return grid;
}

/// Goes through `doubtful` in order, and keeps each clue that the others cannot do without.
/// `others` holds every clue that stands apart from these. Halving lets many trials share the work
/// of settling the clues that they have in common.
void keepNeeded(Bands others, std::span<const Candidate> doubtful, std::vector<Candidate>& kept)
{
    if (doubtful.size() == 1) {
        if (allowsAnotherDigit(others, doubtful.front())) {
            kept.push_back(doubtful.front());
        }
    } else if (others.settle() && !others.isSolved()) {
        const auto early = doubtful.first(doubtful.size() / 2);
        const auto late = doubtful.subspan(early.size());
        const std::size_t keptBefore = kept.size();
        keepNeeded(withClues(others, late), early, kept);
        keepNeeded(withClues(others, std::span(kept).subspan(keptBefore)), late, kept);
    }
}

} // namespace

RandomPuzzle randomPuzzle(Random& random)
{
    RandomPuzzle made{Position(), randomSolution(random)};
    std::vector<Candidate> clues = made.solution.values().list();
    random.shuffle(clues);
    std::vector<Candidate> kept;
    keepNeeded(Bands(), clues, kept);
    for (const Candidate clue : kept) {
        made.puzzle.give(clue);
    }
    return made;
}

} // namespace wings
