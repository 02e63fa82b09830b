#include "solve/generator.h"

#include "solve/basics.h"
#include "solve/path.h"
#include "solve/search.h"
#include "techniques/catalogue.h"

#include <cassert>

// Clues are taken from a fresh grid until none can be spared. If that puzzle is too hard, clues go
// back one at a time, where the solving stalls, until the wing is just what it needs.
namespace wings {
namespace {

constexpr int mostGivens = 32;

using Solution = std::array<Digit, Cell::count>;

template <class Element, class Word>
std::vector<Element> shuffled(BitSet<Element, Word> set, Random& random)
{
    std::vector<Element> elements(set.begin(), set.end());
    random.shuffle(elements);
    return elements;
}

Solution randomSolution(Random& random)
{
    for (;;) {
        Bands grid;
        do {
            const Cell cell = random.pick(grid.openCells());
            grid.place({cell, random.pick(grid.candidates(cell))});
            if (!grid.settle()) {
                grid = Bands();
            }
        } while (!grid.isSolved());
        Solution solution;
        for (const Cell cell : allCells) {
            solution[cell.index()] = grid.candidates(cell).first();
        }
        return solution;
    }
}

/// Whether `clues` allow the cell another digit than the solution's.
bool isAmbiguous(const Solution& solution, CellSet clues, Cell cell)
{
    Bands grid;
    for (const Cell clue : clues) {
        grid.place({clue, solution[clue.index()]});
    }
    grid.strike({cell, solution[cell.index()]});
    bool solvable = false;
    forEachSolution(grid, [&](const Bands&) {
        solvable = true;
        return false;
    });
    return solvable;
}

CellSet minimalClues(const Solution& solution, Random& random)
{
    CellSet clues = allCells;
    for (const Cell cell : shuffled(allCells, random)) {
        if (!isAmbiguous(solution, clues - cell, cell)) {
            clues.erase(cell);
        }
    }
    return clues;
}

Position puzzleOf(const Solution& solution, CellSet clues)
{
    Position puzzle;
    for (const Cell clue : clues) {
        puzzle.give({clue, solution[clue.index()]});
    }
    return puzzle;
}

/// Where the wings up to `hardest` run out, if all those of a kind are struck together.
Position afterEveryWing(const Position& start, Technique hardest)
{
    Basics basics(start);
    while (basics.exhaust()) {
        std::vector<Deduction> steps;
        for (const Technique wing : wingTechniques()) {
            if (steps.empty() && wing <= hardest) {
                steps = findAll(wing, basics.position());
            }
        }
        if (steps.empty()) {
            break;
        }
        for (const Deduction& step : steps) {
            basics.take(step);
        }
    }
    return basics.position();
}

Technique justBefore(Technique technique)
{
    return static_cast<Technique>(static_cast<int>(technique) - 1);
}

/// One strike can spoil another WXYZ-Wing. A puzzle should not hang on which the learner takes.
bool holdsInAnotherOrder(const GeneratedPuzzle& made, Technique wing)
{
    return afterEveryWing(made.puzzle, justBefore(wing)) == made.stalled &&
           afterEveryWing(made.stalled, wing).isFull();
}

std::optional<GeneratedPuzzle> easeToWing(const Solution& solution, CellSet clues, Technique wing,
                                          Random& random)
{
    Position stalled = summarise(puzzleOf(solution, clues), justBefore(wing)).end;
    for (const Cell cell : shuffled(stalled.emptyCells(), random)) {
        if (summarise(stalled, wing).end.isFull()) {
            const Position puzzle = puzzleOf(solution, clues);
            const GeneratedPuzzle made{puzzle, summarise(puzzle, justBefore(wing)).end};
            const bool fits = !made.stalled.isFull() && summarise(made.stalled, wing).end.isFull();
            return fits && holdsInAnotherOrder(made, wing) ? std::optional(made) : std::nullopt;
        }
        if (stalled.valueAt(cell) || clues.size() >= mostGivens) {
            continue;
        }
        Position eased = stalled;
        eased.give({cell, solution[cell.index()]});
        eased = summarise(eased, justBefore(wing)).end;
        if (!eased.isFull()) {
            stalled = eased;
            clues.insert(cell);
        }
    }
    return std::nullopt;
}

} // namespace

GeneratedPuzzle generate(Technique wing, Random& random)
{
    assert(tierOf(wing) == Tier::Wing);
    for (;;) {
        const Solution solution = randomSolution(random);
        if (auto made = easeToWing(solution, minimalClues(solution, random), wing, random)) {
            return *made;
        }
    }
}

} // namespace wings
