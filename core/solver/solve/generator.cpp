#include "solve/generator.h"

#include "solve/bands.h"
#include "solve/easiest.h"
#include "solve/path.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "techniques/chains.h"
#include "techniques/grouped_chain.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <vector>

// A random puzzle starts as a full grid. Its clues are tried in a random order, and each is taken
// out unless that would allow a second solution. In a game they come and go in opposite pairs.
//
// Few such puzzles need just the wing that is asked for, so the hard ones are eased:
//
//   1. Solve with all that is simpler than the wing. If that finishes the puzzle, start again.
//   2. While the wing does not finish it either, give a clue in a cell that is still empty there,
//      but none after which the simpler steps would do.
//   3. Keep the puzzle if it needs the wing whichever order its steps are taken in. One strike can
//      spoil another WXYZ-Wing, so it is tried one step at a time and with all of a kind together.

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

enum class Symmetry { None, HalfTurn };

/// The clue in a cell, and the one that the symmetry ties to it, which may be the same.
using CluePair = std::array<Candidate, 2>;

CluePair cluesAt(Cell cell, const Position& solution, Symmetry symmetry)
{
    const Cell other =
        symmetry == Symmetry::None ? cell : Cell::fromIndex(Cell::count - 1 - cell.index());
    return {{{cell, *solution.valueAt(cell)}, {other, *solution.valueAt(other)}}};
}

void give(const CluePair& clues, Position& position)
{
    for (const Candidate clue : clues) {
        if (!position.valueAt(clue.cell)) {
            position.give(clue);
        }
    }
}

bool allowsAnotherDigit(Bands grid, Candidate clue)
{
    grid.strike(clue);
    return hasSolution(grid);
}

Bands withClues(Bands grid, std::span<const CluePair> clues)
{
    for (const auto& [one, other] : clues) {
        grid.place(one);
        grid.place(other);
    }
    return grid;
}

/// Goes through `doubtful` in order, and keeps each pair that the others cannot do without.
/// `others` holds every clue that is not among these. Halving lets many trials share the work
/// of settling the clues that they have in common.
void keepNeeded(Bands others, std::span<const CluePair> doubtful, std::vector<CluePair>& kept)
{
    if (doubtful.size() == 1) {
        const auto [one, other] = doubtful.front();
        if (allowsAnotherDigit(others, one) ||
            (other != one && allowsAnotherDigit(others, other))) {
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

RandomPuzzle puzzleWith(Symmetry symmetry, Random& random)
{
    RandomPuzzle made{Position(), randomSolution(random)};
    std::vector<CluePair> clues;
    for (const Cell cell : allCells) {
        if (const CluePair pair = cluesAt(cell, made.solution, symmetry); pair[0] <= pair[1]) {
            clues.push_back(pair);
        }
    }
    random.shuffle(clues);
    std::vector<CluePair> kept;
    keepNeeded(Bands(), clues, kept);
    for (const CluePair& pair : kept) {
        give(pair, made.puzzle);
    }
    return made;
}

constexpr int mostGivens = 32;
constexpr int cluesTried = 6;
constexpr int waysToEase = 8;
constexpr int severalWings = 3;
constexpr Technique hardestBasicOfGame = Technique::HiddenPair;

/// What a solver knows besides the basics.
struct Repertoire {
    std::span<const Technique> wings;
    bool hasTwoLinkChains = false;
};

std::span<const Technique> wingsUpTo(Technique hardest)
{
    return wingTechniques().first(rankOf(hardest) - rankOf(hardestBasic));
}

std::span<const Technique> withoutLast(std::span<const Technique> kinds)
{
    return kinds.first(kinds.size() - 1);
}

/// Where it runs out, if the simplest step is always taken. For speed, it takes no grouped chain.
Position afterSimplestSteps(const Position& start, Repertoire known)
{
    const auto simplest = [known](const Position& position) -> std::optional<Deduction> {
        for (const Technique wing : known.wings) {
            if (std::optional<Deduction> step = findFirst(wing, position)) {
                return step;
            }
        }
        const std::optional<Deduction> chain =
            known.hasTwoLinkChains ? findFirst(Technique::Chain, position) : std::nullopt;
        return chain && chain->chain.size() <= 4 ? chain : std::nullopt;
    };
    return walkPath(start, simplest, BasicSteps::Skipped).end;
}

CandidateSet strikesOfTwoLinkChains(const Position& position)
{
    CandidateSet strikes;
    techniques::GroupedChainSearch(position).forEachChain(
        position.candidatesIn(allCells), 2, [&](const Chain& chain) {
            strikes |= techniques::chainStep(position, chain).strikes;
            return 2;
        });
    return strikes;
}

/// Where it runs out, if all the steps of one kind are taken together. With BasicSteps::Chosen, it
/// knows only the basics of a game.
Position afterEveryStep(const Position& start, Repertoire known,
                        BasicSteps basics = BasicSteps::Skipped)
{
    const auto allOfOneKind = [=](const Position& position) -> std::optional<Deduction> {
        if (std::optional<Deduction> basic = basics == BasicSteps::Chosen
                                                 ? nextStep(position, hardestBasicOfGame)
                                                 : std::nullopt) {
            return basic;
        }
        Deduction together;
        together.strikes =
            known.hasTwoLinkChains ? strikesOfTwoLinkChains(position) : CandidateSet();
        for (auto wing = known.wings.begin(); wing != known.wings.end() && together.strikes.empty();
             ++wing) {
            for (const Deduction& each : findAll(*wing, position)) {
                together.strikes |= each.strikes;
            }
        }
        return together.strikes.empty() ? std::nullopt : std::optional(together);
    };
    return walkPath(start, allOfOneKind, basics).end;
}

/// A new puzzle that `enough` finishes and `tooLittle` does not, if this try gives one.
std::optional<Position> easedPuzzle(Repertoire tooLittle, Repertoire enough, Symmetry symmetry,
                                    Random& random)
{
    auto [puzzle, solution] = puzzleWith(symmetry, random);
    Position stalled = afterSimplestSteps(puzzle, tooLittle);
    if (stalled.isFull()) {
        return std::nullopt;
    }
    CellSet untried = stalled.emptyCells();
    // What chains have struck is not known to a solver with only the wings.
    while (!afterSimplestSteps(tooLittle.hasTwoLinkChains ? puzzle : stalled, enough).isFull()) {
        Position eased;
        CluePair clues;
        do {
            if (untried.empty() || puzzle.givens().size() >= mostGivens) {
                return std::nullopt;
            }
            clues = cluesAt(random.pick(untried), solution, symmetry);
            untried -= CellSet{clues[0].cell, clues[1].cell};
            eased = stalled;
            give(clues, eased);
            eased = afterSimplestSteps(eased, tooLittle);
        } while (eased.isFull());
        give(clues, puzzle);
        stalled = eased;
        untried &= stalled.emptyCells();
    }
    return puzzle;
}

/// The kinds of wing that the coach takes, if it takes only these and the basics of a game.
std::optional<std::vector<Technique>> wingsOfCoach(const Position& puzzle,
                                                   std::span<const Technique> kinds,
                                                   std::optional<Technique> madeFor)
{
    const auto fairStep = [&](const Position& position) -> std::optional<Deduction> {
        const std::optional<Deduction> step = easiestStep(position, madeFor);
        const bool isFair = step && (!isHarder(step->technique, hardestBasicOfGame) ||
                                     std::ranges::count(kinds, step->technique) > 0);
        return isFair ? step : std::nullopt;
    };
    const Summary summary = summaryOf(walkPath(puzzle, fairStep));
    return summary.end.isFull() ? std::optional(summary.needs) : std::nullopt;
}

/// Whether one fails and the other finishes it, with all the steps of a kind taken together.
bool isFairStepsTogether(const Position& puzzle, Repertoire tooLittle, Repertoire enough)
{
    return !afterEveryStep(puzzle, tooLittle).isFull() &&
           afterEveryStep(puzzle, enough, BasicSteps::Chosen).isFull();
}

/// Whether the basics and some choice of up to `most` wings finish it.
bool fewWingsFinish(const Position& start, std::span<const Technique> kinds, int most)
{
    const Position stalled = afterSimplestSteps(start, {});
    if (stalled.isFull() || most == 0) {
        return stalled.isFull();
    }
    for (const Technique kind : kinds) {
        for (const Deduction& wing : findAll(kind, stalled)) {
            Position after = stalled;
            apply(wing, after);
            if (fewWingsFinish(after, kinds, most - 1)) {
                return true;
            }
        }
    }
    return false;
}

/// Gives a few clues, since each that leaves it stuck makes the board less crowded. The last stall
/// that has the wing, if any does.
std::optional<Position> easedStallWith(Technique wing, Position stalled, const Position& solution,
                                       Random& random)
{
    std::optional<Position> last;
    for (int tried = 0; tried < cluesTried; ++tried) {
        Position eased = stalled;
        give(cluesAt(random.pick(stalled.emptyCells()), solution, Symmetry::None), eased);
        eased = summarise(eased, hardestAtAGlance).end;
        if (!eased.isFull()) {
            stalled = eased;
            last = findFirst(wing, stalled) ? stalled : last;
        }
    }
    return last;
}

} // namespace

RandomPuzzle randomPuzzle(Random& random)
{
    return puzzleWith(Symmetry::None, random);
}

GeneratedPuzzle generate(Technique wing, Random& random)
{
    assert(tierOf(wing) == Tier::Wing);
    const Repertoire enough{wingsUpTo(wing)};
    const Repertoire simpler{withoutLast(enough.wings)};
    for (;;) {
        if (const auto puzzle = easedPuzzle(simpler, enough, Symmetry::None, random)) {
            const Position stalled = afterSimplestSteps(*puzzle, simpler);
            if (!stalled.isFull() && afterSimplestSteps(stalled, enough).isFull() &&
                afterEveryStep(*puzzle, simpler) == stalled &&
                afterEveryStep(stalled, enough).isFull()) {
                return {*puzzle, stalled};
            }
        }
    }
}

std::optional<GeneratedPuzzle> tryGame(Technique wing, Random& random)
{
    assert(tierOf(wing) == Tier::Wing);
    const std::vector<Technique> kinds = wingsOfGame(wing);
    const Repertoire tooLittle{.wings = withoutLast(kinds), .hasTwoLinkChains = true};
    const auto puzzle = easedPuzzle(tooLittle, {kinds}, Symmetry::HalfTurn, random);
    // The library's tags know nothing of the deal, and must name the wings that the hints do.
    const auto tagged = puzzle ? wingsOfCoach(*puzzle, kinds, std::nullopt) : std::nullopt;
    if (!tagged || tagged != wingsOfCoach(*puzzle, kinds, wing) ||
        std::ranges::count(*tagged, wing) == 0 || afterSimplestSteps(*puzzle, tooLittle).isFull() ||
        !isFairStepsTogether(*puzzle, tooLittle, {kinds})) {
        return std::nullopt;
    }
    return GeneratedPuzzle{*puzzle, afterSimplestSteps(*puzzle, {tooLittle.wings})};
}

GeneratedPuzzle generateGame(Technique wing, Random& random)
{
    for (;;) {
        if (const std::optional<GeneratedPuzzle> game = tryGame(wing, random)) {
            return *game;
        }
    }
}

std::optional<Position> tryGameOfSeveral(std::span<const Technique> kinds, Random& random)
{
    assert(!kinds.empty());
    const Repertoire tooLittle{.wings = {}, .hasTwoLinkChains = true};
    const auto puzzle = easedPuzzle(tooLittle, {kinds}, Symmetry::HalfTurn, random);
    const bool isFair = puzzle && !fewWingsFinish(*puzzle, kinds, severalWings - 1) &&
                        wingsOfCoach(*puzzle, kinds, std::nullopt) &&
                        isFairStepsTogether(*puzzle, tooLittle, {kinds});
    return isFair ? puzzle : std::nullopt;
}

Position stallWith(Technique wing, Random& random)
{
    assert(tierOf(wing) == Tier::Wing && isHarder(wing, hardestAtAGlance));
    for (;;) {
        const RandomPuzzle start = randomPuzzle(random);
        const Position stalled = summarise(start.puzzle, hardestAtAGlance).end;
        // A hard puzzle costs far more than a way to ease it.
        for (int way = 0; way < waysToEase && !stalled.isFull(); ++way) {
            if (const auto found = easedStallWith(wing, stalled, start.solution, random)) {
                return *found;
            }
        }
    }
}

} // namespace wings
