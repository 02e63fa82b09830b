#include "solve/easiest.h"
#include "solve/solutions.h"
#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(Easiest, TakesAKiteBeforeAnXyChainOfFiveCells)
{
    Position position =
        diagram({{"r4c4", "23"}, {"r4c6", "34"}, {"r6c6", "45"}, {"r6c9", "56"}, {"r9c9", "26"}});
    confine(position, 1, House::row(0), {"r1c2", "r1c8"});
    confine(position, 1, House::column(0), {"r2c1", "r8c1"});
    EXPECT_EQ(nextStep(position)->technique, Technique::XyChain);
    EXPECT_EQ(easiestStep(position)->chainName, ChainName::TwoStringKite);
    const std::vector<Deduction> ways = waysOn(position);
    ASSERT_EQ(ways.size(), 2U);
    EXPECT_EQ(ways[0], easiestStep(position));
    EXPECT_EQ(ways[1].technique, Technique::XyChain);
}

TEST(Easiest, TakesAYWingBeforeAnySmallerProof)
{
    Position position = diagram({{"r4c4", "23"}, {"r4c7", "34"}, {"r7c4", "24"}});
    confine(position, 1, House::row(0), {"r1c2", "r1c8"});
    confine(position, 1, House::column(0), {"r2c1", "r8c1"});
    EXPECT_EQ(easiestStep(position)->technique, Technique::YWing);
    EXPECT_EQ(waysOn(position).front().technique, Technique::YWing);
}

TEST(Easiest, FinishesAPuzzleThatChainsDoNotWithNoReveal)
{
    const Position start = stallBeyond(Technique::GroupedChain);
    const Path path = easiestPath(start);
    EXPECT_EQ(path.end, uniqueSolution(start));
    EXPECT_EQ(summaryOf(path).needs.back(), Technique::Net);
}

/// Each position on the easiest paths of some puzzles at which the basics have run out.
std::vector<Position> stallsOnEasiestPaths()
{
    std::vector<Position> stalls;
    for (std::uint64_t number = 0; number < 80; ++number) {
        const auto noteStall = [&](const Position& position) {
            stalls.push_back(position);
            return easiestStep(position);
        };
        walkPath(puzzleNumber(number).puzzle, noteStall, BasicSteps::Skipped);
    }
    return stalls;
}

TEST(Easiest, CountsTheDigitsThatTheBasicsFillAfterAStep)
{
    for (const Position& stalled : stallsOnEasiestPaths()) {
        const Deduction step = easiestStep(stalled).value();
        Position after = stalled;
        apply(step, after);
        EXPECT_EQ(digitsFreedBy(stalled, step),
                  (routineSteps(after).end.filledCells() - stalled.filledCells()).size());
    }
}

TEST(Easiest, AStepGetsNoCreditForWhatTheBasicsFillWithoutIt)
{
    const Position puzzle = puzzleNumber(0).puzzle;
    EXPECT_EQ(digitsFreedBy(puzzle, nextStep(puzzle, hardestBasic).value()), 0);
}

TEST(Easiest, PassesAWingAtAGlanceOnlyForAStepThatFreesMore)
{
    int passed = 0;
    for (const Position& stalled : stallsOnEasiestPaths()) {
        const Deduction taken = easiestStep(stalled).value();
        const int freed = digitsFreedBy(stalled, taken);
        for (const Deduction& wing : findWings(stalled)) {
            if (!isHarder(wing.technique, hardestAtAGlance)) {
                const bool isPassed = isHarder(taken.technique, wing.technique);
                passed += isPassed ? 1 : 0;
                EXPECT_GE(freed, digitsFreedBy(stalled, wing) + (isPassed ? 1 : 0));
            }
        }
    }
    EXPECT_GT(passed, 0);
}

TEST(Easiest, ListsItsOwnStepFirstAndOnce)
{
    for (const Position& stalled : stallsOnEasiestPaths()) {
        for (const auto madeFor : {std::optional<Technique>(), std::optional(Technique::WWing)}) {
            const std::vector<Deduction> ways = waysOn(stalled, madeFor);
            ASSERT_EQ(ways.at(0), easiestStep(stalled, madeFor));
            EXPECT_EQ(std::ranges::count(ways, ways.front()), 1);
        }
    }
}

TEST(Easiest, KeepsToTheWingsOfADealtPuzzleWhileThereAreAny)
{
    using enum Technique;
    EXPECT_THAT(wingsOfGame(XyzWing), ElementsAre(YWing, XyzWing));
    EXPECT_THAT(wingsOfGame(SWing), ElementsAre(YWing, XyzWing, WWing, WxyzWing, XyChain, SWing));
    for (const Position& stalled : stallsOnEasiestPaths()) {
        const std::vector<Deduction> meant = findAll(YWing, stalled);
        EXPECT_THAT(waysOn(stalled, YWing),
                    testing::UnorderedElementsAreArray(meant.empty() ? waysOn(stalled) : meant));
    }
}

TEST(Easiest, SumsUpTheSamePathThatItTakesStepByStep)
{
    for (std::uint64_t number = 0; number < 100; ++number) {
        const Position puzzle = puzzleNumber(number).puzzle;
        EXPECT_EQ(easiestSummary(puzzle).needs, summaryOf(easiestPath(puzzle)).needs);
    }
}

} // namespace
} // namespace wings
