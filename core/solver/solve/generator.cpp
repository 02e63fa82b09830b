#include "solve/generator.h"

#include "solve/path.h"
#include "solve/random_puzzle.h"
#include "techniques/catalogue.h"

#include <cassert>

// Clues are taken from a fresh grid until none can be spared. If that puzzle is too hard, clues go
// back one at a time, where the solving stalls, until the wing is just what it needs.
namespace wings {
namespace {

constexpr int mostGivens = 32;
constexpr int cluesTried = 6;

/// Where the wings up to `hardest` run out, if all those of a kind are struck together.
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
    constexpr Technique spent = Technique::WWing;
    assert(tierOf(wing) == Tier::Wing && isHarder(wing, spent));
    for (;;) {
        const RandomPuzzle start = randomPuzzle(random);
        Position stalled = summarise(start.puzzle, spent).end;
        std::optional<Position> last;
        // Each clue that leaves it stuck makes the board less crowded.
        for (int tried = 0; tried < cluesTried && !stalled.isFull(); ++tried) {
            const Cell cell = random.pick(stalled.emptyCells());
            Position eased = stalled;
            eased.give({cell, *start.solution.valueAt(cell)});
            eased = summarise(eased, spent).end;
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
