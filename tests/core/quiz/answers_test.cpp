#include "tests/core/quiz/quiz_support.h"

#include "solve/fillings.h"
#include "tutor/patterns/pattern.h"

namespace wings {
namespace {

using testing::HasSubstr;

Question boxQuestion(QuestionKind kind)
{
    return questionAt(boxWing(), {Technique::YWing, kind});
}

TEST(Answers, TellsWhatIsWrongWithAZone)
{
    const Question question = boxQuestion(QuestionKind::Zone);
    const CellSet zone = cells({"r1c2", "r1c3", "r2c4", "r2c5", "r2c6"});
    const auto verdictOf = [&](CellSet marked) { return feedbackOn(question, marked).verdict; };
    EXPECT_EQ(verdictOf(zone), Verdict::Correct);
    EXPECT_EQ(verdictOf(zone | cell("r1c1")), Verdict::Correct);
    EXPECT_EQ(verdictOf({cell("r1c1")}), Verdict::PatternCell);
    EXPECT_EQ(verdictOf(zone | cell("r1c5")), Verdict::PatternCell);
    EXPECT_EQ(verdictOf(zone | cell("r3c3")), Verdict::OutsideKillZone);

    const Feedback missed = feedbackOn(question, zone - cell("r2c6"));
    EXPECT_EQ(missed.verdict, Verdict::MissedZoneCell);
    EXPECT_FALSE(missed.stages[0].scene.zone.contains(cell("r2c6")));
    EXPECT_EQ(textOf(missed.stages[1].text), "r2c6 sees r1c5 in box 2 and r2c2 in row 2.");
}

TEST(Answers, FlagsEveryWrongCellOfAZone)
{
    const CellSet wrong = cells({"r3c3", "r9c9", "r1c5"});
    const Feedback feedback = feedbackOn(boxQuestion(QuestionKind::Zone), wrong | cell("r1c2"));
    EXPECT_EQ(feedback.stages[0].scene.cellsLooking(Role::Look::Fault), wrong);
    EXPECT_THAT(textOf(feedback.message), HasSubstr("two more wrong cells"));
}

TEST(Answers, AnXyzWingsZoneMustSeeThePivot)
{
    const Question question = questionAt(diagram({{"r1c1", "123"}, {"r1c5", "13"}, {"r2c2", "23"}}),
                                         {Technique::XyzWing, QuestionKind::Zone});
    EXPECT_EQ(feedbackOn(question, cells({"r1c2", "r1c3", "r2c4"})).verdict, Verdict::PivotUnseen);
}

TEST(Answers, TellsWhyACellIsNotForced)
{
    Question question = boxQuestion(QuestionKind::Follow);
    question.supposed = candidate("1r1c1");
    question.forced = candidate("3r1c5");
    const auto reply = [&](std::string_view name) {
        const Feedback feedback = feedbackOn(question, std::array{candidate(name)});
        EXPECT_EQ(feedback.verdict, Verdict::WrongFollow);
        EXPECT_EQ(feedback.stages.back().supposed, question.supposed);
        return textOf(feedback.message);
    };
    EXPECT_THAT(reply("1r1c5"), HasSubstr("so it loses its 1"));
    EXPECT_THAT(reply("3r2c2"), HasSubstr("r2c2 has no 1 to lose"));
    EXPECT_THAT(reply("3r9c9"), HasSubstr("r9c9 does not see r1c1"));
    EXPECT_THAT(reply("3r1c9"), HasSubstr("can still be"));
}

TEST(Answers, WhatHoldsInTheCaseIsNeverCalledWrong)
{
    Question question = boxQuestion(QuestionKind::Follow);
    question.supposed = candidate("1r1c1");
    question.forced = candidate("3r1c5");
    Exercise exercise(problemOf(question));
    EXPECT_FALSE(exercise.play(*question.supposed));
    EXPECT_THAT(textOf(exercise.reply().text), HasSubstr("That holds in this case"));
}

TEST(Answers, AFollowedCaseKeepsItsColour)
{
    Question question = boxQuestion(QuestionKind::Follow);
    question.supposed = candidate("2r1c1");
    question.forced = candidate("3r2c2");
    Exercise exercise(problemOf(question));
    exercise.takeHint();
    const Scene scene = exercise.scene();
    ASSERT_FALSE(scene.emphases.empty());
    for (const Emphasis& each : scene.emphases) {
        EXPECT_EQ(each.tone, Tone::Second);
    }
}

TEST(Answers, AClickMeansOnlyADigitThatTheQuestionGives)
{
    Question strike = boxQuestion(QuestionKind::Strike);
    strike.plan.aids = true;
    EXPECT_EQ(Exercise(problemOf(strike)).digitsMeant(), digits("3"));
    strike.plan.aids = false;
    EXPECT_TRUE(Exercise(problemOf(strike)).digitsMeant().empty());

    Question follow = boxQuestion(QuestionKind::Follow);
    follow.supposed = candidate("1r1c1");
    follow.forced = candidate("3r1c5");
    EXPECT_TRUE(Exercise(problemOf(follow)).digitsMeant().empty());
}

TEST(Answers, AnyWingThatStrikesIsFound)
{
    Position position = boxWing();
    for (const auto& [name, marks] : {std::pair{"r9c9", "456"}, {"r9c4", "46"}, {"r8c8", "56"}}) {
        position.setCandidates(cell(name), digits(marks));
    }
    const Question question = questionAt(position, {Technique::YWing, QuestionKind::Find});
    EXPECT_EQ(
        feedbackOn(question, cells({"r9c9", "r9c4", "r8c8"}), candidates({"6r9c7", "6r9c8"}).list())
            .verdict,
        Verdict::Correct);
    const Feedback astray = feedbackOn(question, cells({"r1c1", "r1c5", "r8c8"}));
    EXPECT_EQ(astray.verdict, Verdict::WingUnseen);
    EXPECT_EQ(astray.stages.back().scene.zone, question.wing.zone);

    const Question strike = questionAt(position, {Technique::YWing, QuestionKind::Strike});
    const Feedback others = feedbackOn(strike, candidates({"6r9c7"}).list());
    EXPECT_EQ(others.verdict, Verdict::WrongDigit);
    EXPECT_THAT(textOf(others.message), HasSubstr("Another pattern on this board does strike"));
}

TEST(Answers, AStrikeThatTheSameCellsProveAnotherWayIsNotWrong)
{
    // The ends see each other, so the chain is a loop, and every link of it strikes.
    const Position loop = diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "34"}, {"r5c1", "14"}});
    const Question question = questionAt(loop, {Technique::XyChain, QuestionKind::Strike});
    const CandidateSet all = Fillings(loop, question.wing.cells).provedStrikes();
    EXPECT_EQ(all.size(), 28);
    const Feedback feedback = feedbackOn(question, all.list());
    EXPECT_EQ(feedback.verdict, Verdict::Sound);
    EXPECT_THAT(textOf(feedback.message), HasSubstr("a second argument"));
}

TEST(Answers, EveryOtherCandidateIsWrongWithStagesToShowIt)
{
    for (const Technique technique : wingTechniques()) {
        const Question question = questionOn({technique, QuestionKind::Strike}, 21);
        const CandidateSet proven =
            Fillings(question.position, question.wing.cells).provedStrikes();
        const CellSet near = question.wing.cells | peers(question.wing.cells.first());
        for (const Cell cell :
             question.position.emptyCells() & (isFirstWing(technique) ? allCells : near)) {
            const Candidate strike{cell, question.position.candidates(cell).first()};
            if (!proven.contains(strike)) {
                const Feedback feedback = feedbackOn(question, std::array{strike});
                EXPECT_NE(feedback.verdict, Verdict::Correct);
                EXPECT_GE(feedback.stages.size(), 2);
            }
        }
    }
}

} // namespace
} // namespace wings
