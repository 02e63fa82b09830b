#include "solve/generator.h"
#include "tests/core/quiz/quiz_support.h"
#include "tutor/quiz/exercise.h"
#include "tutor/quiz/round.h"

#include <algorithm>
#include <set>

namespace wings {
namespace {

Attempt attemptOf(const Exercise& exercise)
{
    return exercise.attempt({}, {}, AttemptSource::Practice);
}

void strikeAll(Exercise& exercise)
{
    for (const Candidate strike : exercise.question().wing.strikes.list()) {
        exercise.pick(strike);
    }
}

TEST(Exercise, KeepsAWrongAnswerToMendAndCountsTheNextAsARetry)
{
    Exercise exercise(questionAt(boxWing(), {}));
    EXPECT_FALSE(exercise.canSubmit());
    strikeAll(exercise);
    exercise.pick(candidate("3r9c9"));
    exercise.submit();
    EXPECT_EQ(attemptOf(exercise).judgement, Judgement::OutsideKillZone);
    EXPECT_FALSE(attemptOf(exercise).retry);

    exercise.tryAgain();
    exercise.pick(candidate("3r9c9"));
    exercise.submit();
    EXPECT_TRUE(attemptOf(exercise).isRight());
    EXPECT_TRUE(attemptOf(exercise).retry);
}

TEST(Exercise, FindAsksForTheCellsAndThenTheStrikes)
{
    Exercise exercise(questionOn({Technique::YWing, QuestionKind::Find}, 4));
    exercise.takeHint();
    exercise.takeHint();
    exercise.pick(exercise.question().position.filledCells().first());
    EXPECT_TRUE(exercise.answer().cells.empty());
    for (const Cell cell : exercise.question().wing.cells) {
        EXPECT_FALSE(exercise.canSubmit());
        exercise.pick(cell);
    }
    exercise.submit();
    EXPECT_FALSE(exercise.verdict());
    EXPECT_EQ(exercise.input(), Exercise::Input::Candidates);
    strikeAll(exercise);
    exercise.submit();
    EXPECT_DOUBLE_EQ(creditFor(attemptOf(exercise)), 0.6);
}

TEST(Exercise, TheWholeArgumentLeavesNoCredit)
{
    Exercise exercise(questionAt(boxWing(), {}));
    while (exercise.hintsLeft() > 0) {
        exercise.takeHint();
    }
    strikeAll(exercise);
    exercise.submit();
    EXPECT_TRUE(attemptOf(exercise).isRight());
    EXPECT_DOUBLE_EQ(creditFor(attemptOf(exercise)), 0);
}

TEST(Round, ScoresFirstAnswersAndNotesMendedMisses)
{
    Round round({}, 1);
    while (!round.isFullySet()) {
        round.add(fill(round.nextOrder({}, {})).value());
        const int index = round.answered();
        round.record(index, {.judgement = index == 3 ? Judgement::WrongDigit : Judgement::Correct});
    }
    round.record(3, {.retry = true});
    EXPECT_EQ(round.length(), 10);
    EXPECT_EQ(round.rightCount(), 9);
    EXPECT_EQ(round.entries()[3].judgement, Judgement::WrongDigit);
    EXPECT_TRUE(round.entries()[3].mended);
}

TEST(Round, DealsAboutAsManyRealAsFakeInNoFixedOrder)
{
    std::set<std::vector<bool>> orders;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Round round({{.kind = QuestionKind::RealOrFake}}, seed);
        std::vector<bool> reals;
        while (!round.isFullySet()) {
            const QuestionOrder order = round.nextOrder({}, {});
            // Only one round's questions are made, which is the slow part.
            round.add(seed == 0 ? fill(order).value() : Question{.plan = order.plan});
            reals.push_back(seed == 0 ? round.entries().back().question.key == Judgement::Correct
                                      : order.plan.isReal.value());
        }
        EXPECT_THAT(std::ranges::count(reals, true), testing::AnyOf(4, 5, 6));
        orders.insert(reals);
    }
    EXPECT_GE(orders.size(), 18);
}

TEST(Round, NamesTheTechniqueUnlessPracticeIsMixed)
{
    Learner learner;
    learner.meet(Technique::YWing);
    EXPECT_EQ(Round({}, 1).nextOrder(learner, {}).naming, Naming::Named);
    learner.meet(Technique::WWing);
    EXPECT_EQ(Round({}, 1).nextOrder(learner, {}).naming, Naming::Unnamed);
    EXPECT_EQ(Round({{.technique = Technique::WWing}}, 1).nextOrder(learner, {}).naming,
              Naming::Named);
}

TEST(Round, TakesTheWingsThatTheLearnersPuzzleHas)
{
    Random random(9);
    const Position puzzle = generate(Technique::WWing, random).puzzle;
    Round round({.puzzles = {puzzle}}, 1);
    const Question question = fill(round.nextOrder({}, {})).value();
    EXPECT_EQ(question.position.givensOnly(), puzzle);
    EXPECT_EQ(mark(question, rightAnswer(question)).judgement, Judgement::Correct);
}

} // namespace
} // namespace wings
