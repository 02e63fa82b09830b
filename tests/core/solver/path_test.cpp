#include "solve/solutions.h"
#include "tests/core/solver/support.h"

namespace wings {
namespace {

/// The first stall, among the numbered puzzles, at which not even a chain helps.
Position beyondChains()
{
    for (int number = 0;; ++number) {
        const Position end = summarise(puzzleNumber(number).puzzle, Technique::Chain).end;
        if (!end.isFull()) {
            return end;
        }
    }
}

TEST(Path, TakesTheSimplestStepFirst)
{
    Position position = diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}, {"r9c9", "7"}});
    EXPECT_EQ(nextStep(position)->technique, Technique::NakedSingle);
    position = routineSteps(position).end;
    EXPECT_EQ(nextStep(position)->technique, Technique::YWing);
    EXPECT_EQ(nextStep(position, Technique::Jellyfish), std::nullopt);
}

TEST(Path, RevealsTheTrueDigitThatGoesFurthest)
{
    const Position stuck = beyondChains();
    const Position solution = uniqueSolution(stuck).value();
    const auto filledAfter = [&](Cell revealed) {
        Position position = stuck;
        position.place({revealed, *solution.valueAt(revealed)});
        return summarise(position, Technique::Claiming).end.filledCells().size();
    };
    const Deduction step = nextStep(stuck).value();
    ASSERT_EQ(step.technique, Technique::Reveal);
    EXPECT_EQ(step.placement->digit, solution.valueAt(step.placement->cell));
    for (const Cell other : stuck.emptyCells()) {
        EXPECT_GE(filledAfter(step.placement->cell), filledAfter(other));
    }
    EXPECT_EQ(solvingPath(stuck).end, solution);
}

TEST(Path, RevealsNothingWhereThereAreManySolutions)
{
    EXPECT_THAT(solvingPath(Position()).steps, IsEmpty());
    EXPECT_EQ(summarise(Position()).end, Position());
}

TEST(Path, StopsAtADuplicateOrACellWithNoCandidates)
{
    Position duplicate = diagram({{"r9c9", "7"}});
    duplicate.give(candidate("5r1c1"));
    duplicate.give(candidate("5r1c9"));
    for (const Position& broken : {duplicate, diagram({{"r9c9", "7"}, {"r1c1", ""}})}) {
        EXPECT_EQ(nextStep(broken), std::nullopt);
        EXPECT_EQ(solvingPath(broken).end, broken);
        EXPECT_EQ(summarise(broken).end, broken);
    }
}

TEST(Catalogue, IdsNameEachTechniqueOnce)
{
    for (const Technique technique : techniquesUpTo(Technique::Reveal)) {
        EXPECT_EQ(techniqueWithId(idOf(technique)), technique);
    }
    EXPECT_EQ(techniqueWithId("z-wing"), std::nullopt);
}

} // namespace
} // namespace wings
