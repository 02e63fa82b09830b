#include "grid/notation.h"
#include "solve/easiest.h"
#include "solve/fillings.h"
#include "solve/generator.h"
#include "solve/path.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "tests/core/solver/hard_grids.h"
#include "tests/support/coached_puzzles.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

namespace wings {
namespace {

/// Enough different inputs that the processor cannot learn their branches.
constexpr std::size_t sampleSize = 1000;

std::vector<Position> randomPuzzles()
{
    Random random(1);
    std::vector<Position> puzzles(sampleSize);
    std::ranges::generate(puzzles, [&] { return randomPuzzle(random).puzzle; });
    return puzzles;
}

std::vector<Position> stalledPositions()
{
    Random random(1);
    std::vector<Position> stalls;
    while (stalls.size() < sampleSize) {
        const Position end = summarise(randomPuzzle(random).puzzle, Technique::Jellyfish).end;
        if (!end.isFull()) {
            stalls.push_back(end);
        }
    }
    return stalls;
}

template <class Work>
void measureEach(benchmark::State& state, const std::vector<Position>& inputs, const Work& work)
{
    std::size_t next = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(work(inputs[next++ % inputs.size()]));
    }
}

void summary(benchmark::State& state)
{
    measureEach(state, randomPuzzles(), [](const Position& each) { return summarise(each); });
}

void wholePath(benchmark::State& state)
{
    measureEach(state, randomPuzzles(), [](const Position& each) { return solvingPath(each); });
}

void counting(benchmark::State& state)
{
    measureEach(state, randomPuzzles(), [](const Position& each) { return countSolutions(each); });
}

void yXyzAndWWings(benchmark::State& state)
{
    measureEach(state, stalledPositions(), [](const Position& each) {
        return findAll(Technique::YWing, each).size() + findAll(Technique::XyzWing, each).size() +
               findAll(Technique::WWing, each).size();
    });
}

void allWings(benchmark::State& state)
{
    measureEach(state, stalledPositions(), findWings);
}

void everyWing(benchmark::State& state)
{
    measureEach(state, stalledPositions(), findEveryWing);
}

void shortestChain(benchmark::State& state)
{
    measureEach(state, stalledPositions(),
                [](const Position& each) { return findFirst(Technique::Chain, each); });
}

/// Puzzles that chains do not finish.
std::vector<Position> hardPuzzles()
{
    Random random(1);
    std::vector<Position> puzzles;
    while (puzzles.size() < sampleSize / 5) {
        const Position puzzle = randomPuzzle(random).puzzle;
        if (!summarise(puzzle, Technique::Chain).end.isFull()) {
            puzzles.push_back(puzzle);
        }
    }
    return puzzles;
}

void hardSummary(benchmark::State& state)
{
    measureEach(state, hardPuzzles(), [](const Position& each) { return summarise(each); });
}

void hardEasiestPath(benchmark::State& state)
{
    measureEach(state, hardPuzzles(), [](const Position& each) { return easiestPath(each); });
}

/// Times each call, for the slowest in a hundred.
template <class Work>
void measureTail(benchmark::State& state, const Work& work)
{
    std::vector<std::clock_t> times;
    while (state.KeepRunning()) {
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(work());
        times.push_back(std::clock() - start);
    }
    std::ranges::sort(times);
    state.SetItemsProcessed(state.iterations());
    state.counters["p99_ms"] =
        1000.0 * static_cast<double>(times[times.size() * 99 / 100]) / CLOCKS_PER_SEC;
}

void askingWhy(benchmark::State& state)
{
    const std::vector<Position> positions = stalledPositions();
    Random random(1);
    measureTail(state, [&] {
        const Position& position = positions[random.below(static_cast<int>(positions.size()))];
        return stepAgainst(position, random.pick(position.candidatesIn(allCells).list()));
    });
}

/// Every search runs to its end: on the empty grid, and on a puzzle that is beyond nets.
void findingNothing(benchmark::State& state)
{
    const Position stuck = summarise(parsePosition(coached::beyond).value(), Technique::Net).end;
    measureEach(state, {state.range(0) == 0 ? Position() : stuck},
                [](const Position& each) { return waysOn(each); });
}

/// All that twelve cells prove, picked from one band of a fresh puzzle.
void judgingTwelveCells(benchmark::State& state)
{
    const std::vector<Position> puzzles = randomPuzzles();
    Random random(1);
    measureTail(state, [&] {
        const Position& puzzle = puzzles[random.below(static_cast<int>(puzzles.size()))];
        CellSet cells = bandOf(random.pick(allCells)) & puzzle.emptyCells();
        while (cells.size() > 12) {
            cells.erase(random.pick(cells));
        }
        return Fillings(puzzle, cells).provedStrikes();
    });
}

void refuting(benchmark::State& state)
{
    measureEach(state, {parsePosition(gridsHardToRefute.at(state.range(0))).value()},
                [](const Position& each) { return countSolutions(each); });
}

void generating(benchmark::State& state)
{
    const Technique wing = wingTechniques()[state.range(0)];
    Random random(1);
    state.SetLabel(std::string(idOf(wing)));
    measureTail(state, [&] { return generate(wing, random); });
}

void dealing(benchmark::State& state)
{
    const Technique wing = wingTechniques()[state.range(0)];
    Random random(1);
    state.SetLabel(std::string(idOf(wing)));
    measureTail(state, [&] { return generateGame(wing, random); });
}

/// For a learner who knows this many kinds of wing.
void dealingSeveral(benchmark::State& state)
{
    Random random(1);
    measureTail(state, [&] {
        std::optional<Position> game;
        while (!game) {
            game = tryGameOfSeveral(wingTechniques().first(state.range(0)), random);
        }
        return game;
    });
}

BENCHMARK(summary)->Unit(benchmark::kMicrosecond);
BENCHMARK(wholePath)->Unit(benchmark::kMicrosecond);
BENCHMARK(counting)->Unit(benchmark::kMicrosecond);
BENCHMARK(yXyzAndWWings)->Unit(benchmark::kMicrosecond);
BENCHMARK(allWings)->Unit(benchmark::kMicrosecond);
BENCHMARK(everyWing)->Unit(benchmark::kMicrosecond);
BENCHMARK(shortestChain)->Unit(benchmark::kMicrosecond);
BENCHMARK(hardSummary)->Unit(benchmark::kMillisecond);
BENCHMARK(hardEasiestPath)->Unit(benchmark::kMillisecond);
BENCHMARK(askingWhy)->Iterations(5000)->Unit(benchmark::kMillisecond);
BENCHMARK(judgingTwelveCells)->Iterations(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(findingNothing)->DenseRange(0, 1)->Unit(benchmark::kMillisecond);
BENCHMARK(refuting)->DenseRange(0, gridsHardToRefute.size() - 1)->Unit(benchmark::kMillisecond);
BENCHMARK(generating)
    ->DenseRange(0, static_cast<int>(wingTechniques().size()) - 1)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(dealing)->DenseRange(0, 4)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(dealing)
    ->DenseRange(5, static_cast<int>(wingTechniques().size()) - 1)
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(dealingSeveral)
    ->Arg(1)
    ->Arg(3)
    ->Arg(5)
    ->Arg(12)
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace wings
