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
