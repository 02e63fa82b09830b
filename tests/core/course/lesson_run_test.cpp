#include "tests/core/course/sample_lesson.h"
#include "tests/support/grids.h"
#include "text/wording.h"
#include "tutor/course/lesson.h"

#include <gmock/gmock.h>

namespace wings::course {
namespace {

using testing::HasSubstr;

LessonRun runOf(const QString& task, const QString& closing = {})
{
    return LessonRun(readLesson(sampleLesson(task + "\nthen: Done.\n" + closing)));
}

std::string replyAfter(LessonRun& run, std::initializer_list<Move> moves)
{
    for (const Move& move : moves) {
        run.exercise()->play(move);
    }
    return Wording().plain(run.exercise()->reply().text).toStdString();
}

TEST(LessonRun, ExplainsAWrongPickByTheConditionThatItFails)
{
    LessonRun run = runOf("pick sees(wings) & with(z): Go.");
    EXPECT_THAT(replyAfter(run, {cell("r5c9")}), HasSubstr("r5c9 does not see r2c7"));
    EXPECT_EQ(run.exercise()->scene().cellsLooking(Role::Look::Fault), cells({"r5c9"}));
    EXPECT_EQ(replyAfter(run, {cell("r3c9")}), "r3c9 has 5 and 9, but no 3.");
    EXPECT_EQ(replyAfter(run, {cell("r1c9"), cell("r1c9")}), "Yes. Find one more.");
    EXPECT_EQ(replyAfter(run, {cell("r8c7")}), "Done.");
    EXPECT_TRUE(run.exercise()->isDone());
}

TEST(LessonRun, TakesStrikesToTheJudgeAndKeepsThemToBeMended)
{
    LessonRun run = runOf("strike: Go.");
    EXPECT_FALSE(run.exercise()->openTask()->canSubmit());
    EXPECT_THAT(replyAfter(run, {candidate("3r1c9"), candidate("8r1c9"), Submit{}}),
                HasSubstr("strikes only 3"));
    EXPECT_GT(run.exercise()->reply().feedback.value().stages.size(), 1U);
    EXPECT_THAT(replyAfter(run, {candidate("8r1c9"), Submit{}}),
                HasSubstr("one more candidate goes too"));
    EXPECT_EQ(replyAfter(run, {candidate("3r8c7"), Submit{}}), "Done.");
}

TEST(LessonRun, TellsALostDigitFromAForcedOne)
{
    LessonRun run = runOf("predict 1: Go.");
    EXPECT_THAT(replyAfter(run, {candidate("5r9c9")}), HasSubstr("so it loses its 5"));
    EXPECT_THAT(replyAfter(run, {candidate("3r2c7")}), HasSubstr("r2c7 has no 5 to lose"));
    EXPECT_EQ(replyAfter(run, {candidate("3r9c9")}), "Done.");
}

TEST(LessonRun, GivesHintsUntilTheyRunOut)
{
    LessonRun run = runOf("find: Go.");
    run.exercise()->takeHint();
    EXPECT_THAT(Wording().plain(run.exercise()->text()).toStdString(),
                HasSubstr("Click a cell to try it"));
    for (const char* hint :
         {"What gets struck is 3", "r3c9 has only two candidates", "Both wings also have 3"}) {
        run.exercise()->takeHint();
        EXPECT_THAT(replyAfter(run, {}), HasSubstr(hint));
    }
    EXPECT_EQ(run.exercise()->hintsLeft(), 0);
    EXPECT_EQ(replyAfter(run, {cell("r9c9"), cell("r3c9"), cell("r2c7"), Submit{}}), "Done.");
}

TEST(LessonRun, TakesDeadEndOnlyFromACellThatLeadsNowhere)
{
    for (const auto& [task, isDead] :
         {std::pair{"try dead1: Go.", true}, {"try start: Go.", false}}) {
        LessonRun run = runOf(task);
        const auto options = run.exercise()->openTask()->options();
        ASSERT_EQ(options.back().label.markup(), "Dead end");
        run.exercise()->play(Choice{static_cast<int>(options.size()) - 1});
        EXPECT_EQ(run.exercise()->isDone(), isDead);
        run.exercise()->showAnswer();
        EXPECT_EQ(replyAfter(run, {}), "Done.");
    }
}

TEST(LessonRun, SaysWhereAWrongPencilMarkAlreadyStands)
{
    LessonRun run = runOf("notes r3c9: Go.");
    EXPECT_THAT(replyAfter(run, {Choice{4}, Submit{}}), HasSubstr("so can one more"));
    EXPECT_THAT(replyAfter(run, {Choice{5}, Submit{}}), HasSubstr("r3c9 cannot be 6"));
    EXPECT_EQ(replyAfter(run, {Choice{5}, Choice{8}, Submit{}}), "Done.");
}

TEST(LessonRun, MovesTheKillZoneWithTheSandboxAndStaysOpen)
{
    LessonRun run = runOf("sandbox 1: Go.");
    EXPECT_EQ(run.exercise()->scene().zone.size(), 5);
    EXPECT_THAT(replyAfter(run, {cell("r2c7"), Drag{cell("r2c6")}}),
                HasSubstr("r2c6 is not in the pivot's row, column or box"));
    EXPECT_TRUE(run.exercise()->scene().zone.empty());
    EXPECT_EQ(replyAfter(run, {Drag{cell("r3c6")}}), "Done.");
    EXPECT_EQ(run.exercise()->scene().zone, cells({"r9c6"}));

    // A drag passes over another cell of the pattern without taking it along.
    run.exercise()->play(Drag{cell("r3c9")});
    EXPECT_THAT(replyAfter(run, {Drag{cell("r3c8")}}), HasSubstr("five cells"));
    EXPECT_EQ(run.exercise()->scene().cellsLooking(Role::Look::Pivot), cells({"r3c9"}));
}

TEST(LessonRun, SaysTheSandboxsClosingWordsOnlyWhileTheyAreTrue)
{
    LessonRun run = runOf("sandbox 1: Go.", "say: A right angle.");
    replyAfter(run, {cell("r2c7"), Drag{cell("r3c6")}});
    EXPECT_EQ(run.exercise()->closingText().markup(), "A right angle.");

    run.exercise()->play(Drag{cell("r2c6")});
    EXPECT_TRUE(run.exercise()->closingText().isEmpty());
    run.goTo(0);
    EXPECT_THAT(replyAfter(run, {}), HasSubstr("Play on"));
    EXPECT_TRUE(run.exercise()->isDone());

    EXPECT_EQ(replyAfter(run, {Drag{cell("r3c5")}}), "Done.");
    EXPECT_EQ(run.exercise()->closingText().markup(), "A right angle.");
}

TEST(LessonRun, KeepsASolvedStepSolvedUntilItIsRestarted)
{
    LessonRun run = runOf("predict 1: Go.", "step: Two\nsay: More.");
    run.exercise()->play(candidate("3r9c9"));
    run.goTo(1);
    run.goTo(0);
    EXPECT_TRUE(run.exercise()->isDone());
    EXPECT_EQ(replyAfter(run, {}), "Done.");
    run.restartStep();
    EXPECT_FALSE(run.exercise()->isDone());
}

TEST(LessonRun, CountsTheStepsBeforeAResumedOneAsSolved)
{
    LessonRun run(runOf("predict 1: Go.", "step: Two\nsay: More.").lesson(), 1);
    run.goTo(0);
    EXPECT_TRUE(run.exercise()->isDone());
    run.restartStep();
    run.goTo(0);
    EXPECT_FALSE(run.exercise()->isDone());
}

TEST(LessonRun, ShowsTheSandboxAnswerHoweverFarTheCellsHaveStrayed)
{
    LessonRun run = runOf("sandbox 1: Go.");
    replyAfter(
        run, {cell("r2c7"), cell("r5c2"), cell("r9c9"), cell("r7c4"), cell("r3c9"), cell("r9c9")});
    ASSERT_FALSE(run.exercise()->isDone());
    run.exercise()->showAnswer();
    EXPECT_TRUE(run.exercise()->isDone());
}

TEST(LessonRun, AnswersQuestionsOnCandidatesOnceTheStrikeIsShown)
{
    LessonRun run = runOf("strike: Go.", "show strike");
    run.exercise()->showAnswer();
    EXPECT_THAT(replyAfter(run, {candidate("3r8c7")}), HasSubstr("in every case, r8c7 is not 3"));
}

TEST(LessonRun, StartsOnTheNearestStepThatExists)
{
    EXPECT_EQ(LessonRun(readLesson(sampleLesson("step: Two\nsay: More.")), 40).index(), 1);
    EXPECT_EQ(LessonRun(readLesson(sampleLesson({})), -3).index(), 0);
}

} // namespace
} // namespace wings::course
