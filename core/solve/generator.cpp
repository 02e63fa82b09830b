#include "solve/generator.h"

#include "solve/basics.h"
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
    Basics basics(start);
    while (basics.exhaust()) {
        std::vector<Deduction> steps;
        for (const Technique wing : allTechniques()) {
            if (steps.empty() && tierOf(wing) == Tier::Wing && mayNeed(wing, hardest)) {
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
    return isFirstWing(technique) ? allTechniques()[rankOf(technique) - 1] : firstWings().back();
}

/// Whether `wing` finishes a position that is stalled on all before it, one step at a time.
bool finishes(Technique wing, Position stalled)
{
    if (isFirstWing(wing)) {
        return summarise(stalled, wing).end.isFull();
    }
    while (const std::optional<Deduction> step = findFirst(wing, stalled)) {
        apply(*step, stalled);
        stalled = summarise(stalled, justBefore(wing)).end;
    }
    return stalled.isFull();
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

bool mayNeed(Technique wing, Technique hardest)
{
    return wing == hardest || (isFirstWing(wing) && isHarder(hardest, wing));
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
