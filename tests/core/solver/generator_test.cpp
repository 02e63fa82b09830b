#include "solve/easiest.h"
#include "solve/generator.h"
#include "solve/solutions.h"
#include "tests/core/solver/support.h"

#include <set>

namespace wings {
namespace {

class Generator : public testing::TestWithParam<Technique> {};

TEST_P(Generator, MakesDifferentPuzzlesThatStallAtTheWingAndEndWithIt)
{
    const Technique wing = GetParam();
    const auto earlier = allTechniques()[rankOf(wing) - 1];
    Random random(7);
    std::set<std::string> solved;
    for (int count = 0; count < 10; ++count) {
        const auto [puzzle, stalled] = generate(wing, random);
        SCOPED_TRACE(toLine(puzzle));
        EXPECT_EQ(puzzle, puzzle.givensOnly());
        EXPECT_LE(puzzle.givens().size(), 32);
        EXPECT_EQ(solvingPath(puzzle, earlier).end, stalled);
        EXPECT_EQ(nextStep(stalled).value().technique, wing);
        EXPECT_EQ(solvingPath(stalled, wing).end, uniqueSolution(puzzle));
        solved.insert(toLine(uniqueSolution(puzzle).value()));
    }
    EXPECT_EQ(solved.size(), 10U);
}

TEST_P(Generator, GivesOneSeedOnePuzzle)
{
    Random first(3);
    Random second(3);
    EXPECT_EQ(generate(GetParam(), first).puzzle, generate(GetParam(), second).puzzle);
}

/// Checks what every game promises, and gives the wings on the coach's path.
std::vector<Technique> wingsOfFairGame(const Position& puzzle, std::span<const Technique> kinds)
{
    EXPECT_EQ(puzzle, puzzle.givensOnly());
    for (const Cell clue : puzzle.givens()) {
        EXPECT_TRUE(puzzle.valueAt(Cell::fromIndex(80 - clue.index())));
    }
    const Path path = easiestPath(puzzle);
    EXPECT_EQ(path.end, uniqueSolution(puzzle));
    std::vector<Technique> taken;
    for (const Deduction& step : path.steps) {
        if (isHarder(step.technique, Technique::HiddenPair)) {
            EXPECT_THAT(kinds, testing::Contains(step.technique));
            taken.push_back(step.technique);
        }
    }
    return taken;
}

TEST_P(Generator, DealsAFairGameThatNoSimplerWingOrTwoLinkChainGetsRound)
{
    const Technique wing = GetParam();
    const std::vector<Technique> kinds = wingsOfGame(wing);
    const auto withoutTheWing = [&](const Position& position) -> std::optional<Deduction> {
        for (const Deduction& way : waysOn(position)) {
            if (way.chain.size() == 4 ||
                (way.technique != wing && std::ranges::count(kinds, way.technique) > 0)) {
                return way;
            }
        }
        return std::nullopt;
    };
    Random random(7);
    for (int count = isFirstWing(wing) ? 5 : 1; count > 0; --count) {
        const auto [puzzle, stalled] = generateGame(wing, random);
        SCOPED_TRACE(toLine(puzzle));
        EXPECT_THAT(wingsOfFairGame(puzzle, kinds), testing::Contains(wing));
        EXPECT_EQ(summaryOf(easiestPath(puzzle, wing)).needs, easiestSummary(puzzle).needs);
        EXPECT_FALSE(walkPath(puzzle, withoutTheWing, BasicSteps::Skipped).end.isFull());
        EXPECT_TRUE(findFirst(wing, stalled));
    }
}

TEST(GameOfSeveralWings, TakesThreeOrMoreOfTheKindsGiven)
{
    Random random(7);
    for (int made = 0; made < 3;) {
        if (const std::optional<Position> puzzle = tryGameOfSeveral(firstWings(), random)) {
            EXPECT_GE(wingsOfFairGame(*puzzle, firstWings()).size(), 3U) << toLine(*puzzle);
            ++made;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EachWing, Generator,
                         testing::ValuesIn(wingTechniques().begin(), wingTechniques().end()));

class FurtherWing : public testing::TestWithParam<Technique> {};

TEST_P(FurtherWing, IsProvedAndRecognisedOnBoardsThatHaveNoSimpleWing)
{
    Random random(7);
    for (int count = 0; count < 5; ++count) {
        const Position position = stallWith(GetParam(), random);
        SCOPED_TRACE(toLibraryLine(position));
        EXPECT_EQ(countSolutions(position.givensOnly()), 1);
        EXPECT_FALSE(nextStep(position, Technique::WWing));
        const std::vector<Deduction> wings = findAll(GetParam(), position);
        EXPECT_FALSE(wings.empty());
        for (const Deduction& wing : wings) {
            EXPECT_TRUE(isProved(position, wing));
            EXPECT_THAT(recognise(GetParam(), position, wing.cells), testing::Contains(wing));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EachWing, FurtherWing, testing::ValuesIn(furtherWings()));

TEST(RandomPuzzles, HaveOneSolutionAndNoClueToSpare)
{
    for (int number = 0; number < 20; ++number) {
        const Position puzzle = puzzleNumber(number).puzzle;
        EXPECT_EQ(countSolutions(puzzle), 1);
        for (const Cell clue : puzzle.givens()) {
            Position fewer = puzzle;
            fewer.erase(clue);
            EXPECT_EQ(countSolutions(fewer), 2);
        }
    }
}

} // namespace
} // namespace wings
