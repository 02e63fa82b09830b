#include "solve/easiest.h"
#include "solve/path.h"
#include "solve/solutions.h"
#include "tests/core/solver/support.h"
#include "tests/support/coached_puzzles.h"

namespace wings {
namespace {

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
    const Position stuck = stallBeyond(Technique::Chain);
    const Position solution = uniqueSolution(stuck).value();
    const auto filledAfter = [&](Cell revealed) {
        Position position = stuck;
        position.place({revealed, *solution.valueAt(revealed)});
        return summarise(position, Technique::Claiming).end.filledCells().size();
    };
    const Deduction step = findReveal(stuck).value();
    ASSERT_EQ(step.technique, Technique::Reveal);
    EXPECT_EQ(step.placement->digit, solution.valueAt(step.placement->cell));
    for (const Cell other : stuck.emptyCells()) {
        EXPECT_GE(filledAfter(step.placement->cell), filledAfter(other));
    }
    EXPECT_EQ(solvingPath(stuck).end, solution);
}

TEST(Path, RevealsOnlyWhereNotEvenANetHelps)
{
    const Position start = fromLine(coached::beyond);
    const Position stuck = summarise(start, Technique::Net).end;
    ASSERT_FALSE(stuck.isFull());
    EXPECT_EQ(nextStep(stuck)->technique, Technique::Reveal);
    EXPECT_EQ(easiestStep(stuck)->technique, Technique::Reveal);
    EXPECT_EQ(summarise(start).needs.back(), Technique::Reveal);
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

TEST(Path, AWalkTakesWhatIsChosenWithOrWithoutTheBasicSteps)
{
    const auto upToYWings = [](const Position& each) { return nextStep(each, Technique::YWing); };
    const Position start = fromLine(coached::yWing);
    Path whole = walkPath(start, upToYWings);
    const Path brief = walkPath(start, upToYWings, BasicSteps::Skipped);
    EXPECT_EQ(whole.end, uniqueSolution(start));
    EXPECT_EQ(brief.end, whole.end);
    EXPECT_GT(
        std::erase_if(whole.steps,
                      [](const Deduction& step) { return tierOf(step.technique) == Tier::Basic; }),
        0U);
    EXPECT_EQ(brief.steps, whole.steps);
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
