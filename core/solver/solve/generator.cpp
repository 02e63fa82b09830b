#include "solve/generator.h"

#include "solve/bands.h"
#include "solve/path.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"

#include <cassert>
#include <span>
#include <vector>

// A random puzzle starts as a full grid. Its clues are tried in a random order, and each is taken
// out unless that would allow a second solution.
//
// Few such puzzles need just the wing that is asked for, so the hard ones are eased:
//
//   1. Solve with all that is simpler than the wing. If that finishes the puzzle, start again.
//   2. While the wing does not finish it either, give a clue in a cell that is still empty there,
//      but none after which the simpler steps would do.
//   3. Keep the puzzle if it needs the wing whichever order its steps are taken in.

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
    return hasSolution(grid);
}

Bands withClues(Bands grid, std::span<const Candidate> clues)
{
    for (const Candidate clue : clues) {
        grid.place(clue);
    }
    return grid;
}

/// Goes through `doubtful` in order, and keeps each clue that the others cannot do without.
/// `others` holds every clue that is not among these. Halving lets many trials share the work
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

constexpr int mostGivens = 32;
constexpr int cluesTried = 6;

/// Where the wings up to `hardest` run out, if all those of one kind are taken as one step.
Position afterEveryWing(const Position& start, Technique hardest)
{
    const auto allOfSimplestKind = [hardest](const Position& position) -> std::optional<Deduction> {
        for (const Technique wing : wingTechniques()) {
            if (isHarder(wing, hardest)) {
                break;
            }
            Deduction together{.technique = wing};
            for (const Deduction& each : findAll(wing, position)) {
                together.strikes |= each.strikes;
            }
            if (!together.strikes.empty()) {
                return together;
            }
        }
        return std::nullopt;
    };
    return walkPath(start, allOfSimplestKind, BasicSteps::Skipped).end;
}

Technique justBefore(Technique technique)
{
    return allTechniques()[rankOf(technique) - 1];
}

bool finishes(Technique wing, const Position& stalled)
{
    return summarise(stalled, wing).end.isFull();
}

/// One strike can spoil another WXYZ-Wing. A puzzle should not hang on which the learner takes, so
/// it is tried both one wing at a time and with all of a kind together.
bool needsJust(Technique wing, const GeneratedPuzzle& made)
{
    return !made.stalled.isFull() && finishes(wing, made.stalled) &&
           afterEveryWing(made.puzzle, justBefore(wing)) == made.stalled &&
           afterEveryWing(made.stalled, wing).isFull();
}

/// Adds clues where the solving stalls, but none that makes `wing` needless, until it is enough.
std::optional<Position> easeToWing(const RandomPuzzle& start, Technique wing, Random& random)
{
    Position puzzle = start.puzzle;
    Position stalled = summarise(puzzle, justBefore(wing)).end;
    if (stalled.isFull()) {
        return std::nullopt;
    }
    CellSet untried = stalled.emptyCells();
    while (!finishes(wing, stalled)) {
        Position eased;
        Candidate clue;
        do {
            if (untried.empty() || puzzle.givens().size() >= mostGivens) {
                return std::nullopt;
            }
            const Cell cell = random.pick(untried);
            untried.erase(cell);
            clue = {cell, *start.solution.valueAt(cell)};
            eased = stalled;
            eased.give(clue);
            eased = summarise(eased, justBefore(wing)).end;
        } while (eased.isFull());
        puzzle.give(clue);
        stalled = eased;
        untried &= stalled.emptyCells();
    }
    return puzzle;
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

GeneratedPuzzle generate(Technique wing, Random& random)
{
    assert(tierOf(wing) == Tier::Wing);
    for (;;) {
        if (const std::optional<Position> puzzle = easeToWing(randomPuzzle(random), wing, random)) {
            const GeneratedPuzzle made{*puzzle, summarise(*puzzle, justBefore(wing)).end};
            if (needsJust(wing, made)) {
                return made;
            }
        }
    }
}

Position stallWith(Technique wing, Random& random)
{
    constexpr Technique exhausted = Technique::WWing;
    assert(tierOf(wing) == Tier::Wing && isHarder(wing, exhausted));
    for (;;) {
        const RandomPuzzle start = randomPuzzle(random);
        Position stalled = summarise(start.puzzle, exhausted).end;
        std::optional<Position> last;
        // Each clue that leaves it stuck makes the board less crowded.
        for (int tried = 0; tried < cluesTried && !stalled.isFull(); ++tried) {
            const Cell cell = random.pick(stalled.emptyCells());
            Position eased = stalled;
            eased.give({cell, *start.solution.valueAt(cell)});
            eased = summarise(eased, exhausted).end;
            if (!eased.isFull()) {
                stalled = eased;
                last = findFirst(wing, stalled) ? stalled : last;
            }
        }
        if (last) {
            return *last;
        }
    }
}

} // namespace wings
