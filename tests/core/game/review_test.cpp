#include "solve/easiest.h"
#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tests/core/game/scripted_game.h"
#include "tests/support/patterns.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/progress/scheduler.h"
#include "tutor/progress/statistics.h"
#include "tutor/review/deal.h"
#include "tutor/review/reasons.h"
#include "tutor/review/replay.h"
#include "tutor/review/telling.h"

namespace wings {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Outcome = Impasse::Outcome;

class GameReviewTest : public ScriptedGame {
protected:
    /// The Y-Wing there strikes the 9 in r4c2 and r6c2.
    void beginAtWing() { begin(atWing); }

    /// A right entry for which no short reason is found.
    Candidate luckyEntry() const
    {
        const std::vector<Candidate> entries = (solution.values() - atWing.values()).list();
        const auto lucky = std::ranges::find_if(
            entries, [&](Candidate entry) { return !reasonFor(atWing, {entry}, {}); });
        return entries.at(lucky - entries.begin());
    }

    const Position atWing = coached::position(coached::atYWing);
    const Position solution = coached::position(coached::yWingSolution);
};

TEST_F(GameReviewTest, AWingStruckByHandIsFoundOnceWithItsTime)
{
    beginAtWing();
    wait(189);
    toggle("9r4c2");
    toggle("9r6c2");
    enterBasics();
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Found);
    EXPECT_THAT(told(), HasSubstr("Solved on your own"));
    EXPECT_THAT(told(), HasSubstr("The Y-Wing on 9 was there to find"));
    EXPECT_THAT(told(), HasSubstr("You searched for 3:10, then struck the 9 in r4c2."));
    EXPECT_THAT(momentsOf<LongPause>(), IsEmpty());
    EXPECT_EQ(the<Finish>().byCoach, 0);
    ASSERT_EQ(attempts().size(), 1U);
    EXPECT_TRUE(attempts()[0].isUnaidedFind());
    EXPECT_EQ(attempts()[0].duration, 190s);
    EXPECT_EQ(starsFor(review()), 3);
}

TEST_F(GameReviewTest, ALearnerWhoWritesNoMarksIsCreditedByTheEntryThatFollows)
{
    begin(coached::yWing);
    enterBasics();
    wait(59);
    Position known = atWing;
    known.strike(candidates({"9r4c2", "9r6c2"}));
    enterBasicsOf(known);
    ASSERT_TRUE(coach.game().isSolved());
    const auto impasse = the<Impasse>();
    EXPECT_EQ(impasse.outcome, Outcome::Found);
    EXPECT_EQ(impasse.searched, 60s);
    EXPECT_FALSE(impasse.isEarly);
    EXPECT_THAT(told(), HasSubstr("That follows from striking"));
    EXPECT_THAT(momentsOf<Mistake>(), IsEmpty());
}

TEST_F(GameReviewTest, WritingMarksInBlankCellsStrikesNothing)
{
    begin(coached::yWing);
    const Position start = position();
    for (const Cell each : start.emptyCells()) {
        toggle({each, start.candidates(each).first()});
    }
    undo();
    coach.change(&Game::redo);
    EXPECT_THAT(review().moments, IsEmpty()) << told();
}

TEST_F(GameReviewTest, HintsAreCountedOnceEachAndLowerTheCredit)
{
    beginAtWing();
    coach.giveHint();
    take("Tell me more");
    coach.showMenu();
    coach.giveHint();
    toggle("9r4c2");
    const auto impasse = the<Impasse>();
    EXPECT_EQ(impasse.outcome, Outcome::Hinted);
    EXPECT_EQ(impasse.hints, 2);
    EXPECT_EQ(review().hints(), 2);
    EXPECT_EQ(attempts().at(0).hints, 2);
    EXPECT_TRUE(attempts().at(0).isSolved());
}

TEST_F(GameReviewTest, BeingToldOfAHiddenMistakeIsAHint)
{
    beginAtWing();
    coach.checkPosition();
    EXPECT_EQ(review().hints(), 0);
    enter("9r4c2");
    coach.checkPosition();
    EXPECT_EQ(review().hints(), 1);
}

TEST_F(GameReviewTest, AHintAtASingleTakesNothingFromTheWing)
{
    begin(coached::yWing);
    coach.giveHint();
    coach.goToNextWing();
    take("List the steps");
    toggle("9r4c2");
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Found);
    EXPECT_THAT(told(), HasSubstr("The coach filled"));
}

TEST_F(GameReviewTest, AWingThatWasShownIsNoFindEvenAfterUndo)
{
    beginAtWing();
    coach.walkThroughWing();
    take("Strike the 9");
    undo();
    toggle("9r4c2");
    toggle("9r6c2");
    enterBasics();
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Shown);
    EXPECT_THAT(told(), HasSubstr("Solved, with help"));
    EXPECT_THAT(told(), HasSubstr("1 wing from this game counts in Progress"));
    EXPECT_THAT(told(), HasSubstr("Practice will bring back the Y-Wing"));
    EXPECT_EQ(attempts().at(0).verdict, Verdict::MissedWing);
    EXPECT_EQ(starsFor(review()), 1);
}

TEST_F(GameReviewTest, TheSolvingPathShowsAWingLongBeforeItIsReached)
{
    begin(coached::yWing);
    coach.showSolvingPath();
    coach.showMenu();
    coach.change(&Game::fillMarks);
    enterBasics();
    toggle("9r4c2");
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Shown);
}

TEST_F(GameReviewTest, AClaimThatTheCoachWritesDownIsTheLearners)
{
    beginAtWing();
    coach.askForClaim();
    for (const Cell each : cells({"r2c3", "r1c2", "r6c3"})) {
        coach.advice().exercise->play(each);
    }
    coach.advice().exercise->play(Submit{});
    take("Make the strike");
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Found);
}

TEST_F(GameReviewTest, ACoachedSearchIsAHintAndItsLastRungShowsTheWing)
{
    for (const bool takesAll : {false, true}) {
        beginAtWing();
        coach.searchForWing();
        Exercise& search = *coach.advice().exercise;
        while (takesAll && search.rungs() < wholeArgumentRungs) {
            search.takeHint();
        }
        coach.showMenu();
        toggle("9r4c2");
        EXPECT_EQ(the<Impasse>().outcome, takesAll ? Outcome::Shown : Outcome::Hinted);
    }
}

TEST_F(GameReviewTest, AMoveWithNoShortReasonIsCalledJustThat)
{
    beginAtWing();
    enter(luckyEntry());
    enterBasics();
    EXPECT_EQ(std::get<Impasse>(momentsOf<Impasse>().at(0).event).outcome, Outcome::Unexplained);
    EXPECT_THAT(told(), HasSubstr("The tutor finds no short reason for that move."));
    EXPECT_THAT(told(), Not(HasSubstr("guess")));
    EXPECT_FALSE(attempts().at(0).isRight());
}

TEST_F(GameReviewTest, ASlipThatIsUndoneAtOnceIsNoMoveUntilItIsRedone)
{
    beginAtWing();
    toggle("9r4c2");
    undo();
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Open);
    coach.change(&Game::redo);
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Found);
}

TEST_F(GameReviewTest, ATrialThatIsTakenBackLeavesTheWingToFind)
{
    beginAtWing();
    enter(luckyEntry());
    coach.change(&Game::eraseIn, CellSet{position().emptyCells().first()});
    undo();
    undo();
    toggle("9r4c2");
    const std::vector<Moment> moments = momentsOf<Impasse>();
    ASSERT_EQ(moments.size(), 2U);
    EXPECT_TRUE(std::get<Impasse>(moments[0].event).isTakenBack);
    EXPECT_EQ(std::get<Impasse>(moments[1].event).outcome, Outcome::Found);
    EXPECT_EQ(attempts().size(), 1U);
}

TEST_F(GameReviewTest, AWingUsedWhileASingleIsLeftIsFoundWithNoTime)
{
    Position early = atWing;
    early.erase(cell("r5c9"));
    begin(early);
    toggle("9r4c2");
    const auto impasse = the<Impasse>();
    EXPECT_EQ(impasse.outcome, Outcome::Found);
    EXPECT_TRUE(impasse.isEarly);
    EXPECT_EQ(impasse.searched, std::nullopt);
    EXPECT_THAT(told(), HasSubstr("There were still simple steps to take."));
}

TEST_F(GameReviewTest, AnEarlyEntryIsNotCreditedToAWingThatWasNotThereYet)
{
    begin(coached::yWing);
    enter(luckyEntry());
    enterBasics();
    EXPECT_EQ(std::get<Impasse>(momentsOf<Impasse>().at(0).event).outcome, Outcome::Unexplained);
    EXPECT_THAT(attempts(), IsEmpty());
}

TEST_F(GameReviewTest, StartingAgainDoesNotCountAWingTwice)
{
    beginAtWing();
    toggle("9r4c2");
    toggle("9r6c2");
    coach.change(&Game::restart);
    toggle("9r6c2");
    toggle("9r4c2");
    enterBasics();
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Found);
}

TEST_F(GameReviewTest, ASolvedPuzzlePlayedAgainIsANewGameThatDoesNotCount)
{
    beginAtWing();
    toggle("9r4c2");
    toggle("9r6c2");
    enterBasics();
    coach.change(&Game::restart);
    undo();
    EXPECT_EQ(review().start, 0);
    coach.change(&Game::restart);
    toggle("9r4c2");
    EXPECT_EQ(review().duration, 1s);
    EXPECT_THAT(attempts(), IsEmpty());
    EXPECT_THAT(told(), HasSubstr("solved before"));
}

TEST_F(GameReviewTest, FinishItForMeIsNotSolvingIt)
{
    begin(coached::routine);
    coach.goToNextWing();
    take("Finish it for me");
    EXPECT_THAT(told(), HasSubstr("Finished by the coach"));
    EXPECT_EQ(the<Finish>().byCoach, the<Finish>().cells);
    undo();
    enterBasics();
    EXPECT_THAT(told(), HasSubstr("Solved, with help"));
    EXPECT_EQ(the<Finish>().byCoach, 0);
}

TEST_F(GameReviewTest, PlayingOnFromThePathShowsEachWingThatItPasses)
{
    beginAtWing();
    coach.showSolvingPath();
    coach.choose(static_cast<int>(coach.advice().menu->steps.size()) - 1);
    take("Play on from here");
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Shown);
    EXPECT_THAT(told(), HasSubstr("The coach played on past it."));
}

TEST_F(GameReviewTest, ALongPauseNamesTheStepThatWaited)
{
    begin(coached::routine);
    const Deduction first = nextStep(position()).value();
    wait(149);
    enterBasics();
    EXPECT_EQ(the<LongPause>().length, 150s);
    EXPECT_EQ(momentOf<LongPause>().reasoning.value().step, first);
    Exercise again(retryOf(momentOf<LongPause>()));
    again.play(first.placement.value());
    EXPECT_TRUE(again.isDone());
}

TEST_F(GameReviewTest, TimeSpentOnAHintIsNoPause)
{
    begin(coached::routine);
    coach.giveHint();
    wait(300);
    enterBasics();
    EXPECT_THAT(momentsOf<LongPause>(), IsEmpty());
}

TEST_F(GameReviewTest, AWrongEntryIsToldWithTheProofAgainstItAndWhatItLedTo)
{
    beginAtWing();
    enter("9r4c2");
    enter((singlesOf(position()) - solution.values()).list().at(0));
    undo();
    undo();
    toggle("9r4c2");
    toggle("9r6c2");
    enterBasics();
    const Moment moment = momentOf<Mistake>();
    EXPECT_EQ(the<Mistake>().furtherWrongEntries, 1);
    EXPECT_TRUE(moment.reasoning.value().step.strikes.contains(candidate("9r4c2")));
    EXPECT_THAT(told(), HasSubstr("A wrong entry, taken back"));
    EXPECT_GT(stagesOf(moment, review()).size(), 3U);
    EXPECT_EQ(the<Impasse>().outcome, Outcome::AfterMistake);
    EXPECT_FALSE(attempts().at(0).isRight());
}

TEST_F(GameReviewTest, ADigitEnteredTwiceFailsByWhatItSees)
{
    beginAtWing();
    enter("2r1c2");
    coach.followEdit();
    take("Show me which is wrong");
    take("Erase r1c2");
    EXPECT_THAT(told(), HasSubstr("A wrong entry, mended by the coach"));
    EXPECT_THAT(told(), HasSubstr("That cell sees the 2 in r1c3."));
}

TEST_F(GameReviewTest, AWrongStrikeIsAnsweredByTheStepThatPlacesItsDigit)
{
    beginAtWing();
    toggle("9r1c2");
    toggle("9r1c2");
    EXPECT_THAT(told(), Not(HasSubstr("r1c2")));
    toggle("9r4c2");
    toggle("9r6c2");
    enterBasics();
    EXPECT_THAT(told(), HasSubstr("A wrong strike, taken back"));
    EXPECT_EQ(momentOf<Mistake>().reasoning.value().step.placement, candidate("9r1c2"));
}

TEST_F(GameReviewTest, AnUnfinishedGameGivesNothingAway)
{
    beginAtWing();
    wait(200);
    enter("9r4c2");
    EXPECT_THAT(told(), HasSubstr("A mistake is on the board"));
    EXPECT_THAT(told(), Not(ContainsPattern("r[1-9]c[1-9]|Wing")));
    for (const Moment& moment : review().moments) {
        EXPECT_FALSE(canWalkThrough(moment));
        EXPECT_TRUE(storyOf(moment, review()).scene.involved().empty());
    }
}

TEST_F(GameReviewTest, AGameSavedWithNoLogIsReviewedFromItsHistory)
{
    beginAtWing();
    enter("2r1c2");
    coach.change(&Game::eraseIn, CellSet{cell("r1c2")});
    toggle("9r4c2");
    toggle("9r6c2");
    enterBasics();
    resume(Game(coach.game()));
    EXPECT_EQ(review().duration, std::nullopt);
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Unrecorded);
    EXPECT_EQ(the<Mistake>().candidate, candidate("2r1c2"));
    EXPECT_THAT(told(), HasSubstr("You or the coach struck the 9 in r4c2."));
    EXPECT_THAT(told(), Not(HasSubstr("on your own")));
    EXPECT_THAT(scoresOf(review()), IsEmpty());
    EXPECT_THAT(attempts(), IsEmpty());
}

TEST_F(GameReviewTest, APositionThatCameFromElsewhereIsNotCredited)
{
    beginAtWing();
    Game pasted = coach.game();
    pasted.toggleMarks({cell("r4c2")}, Digit(9));
    resume(pasted, {coach.moves().begin(), coach.moves().end()});
    EXPECT_EQ(the<Impasse>().outcome, Outcome::Unrecorded);
}

TEST_F(GameReviewTest, APuzzleWithTwoSolutionsIsNotJudged)
{
    begin(coached::twoSolutions);
    enter("5r1c1");
    EXPECT_THAT(review().moments, IsEmpty());
    EXPECT_THAT(told(), HasSubstr("cannot be judged"));
}

TEST_F(GameReviewTest, ADigitFromTheSolutionIsCalledShown)
{
    begin(coached::beyond);
    coach.change(&Game::take, easiestStep(afterBasics(position())).value());
    EXPECT_EQ(std::get<Impasse>(momentsOf<Impasse>().at(0).event).outcome, Outcome::Shown);
}

TEST_F(GameReviewTest, AMissedWingComesBackInPracticeOnceItHasBeenTaught)
{
    const Technique wing = firstWings()[1];
    const QDateTime now = QDateTime::fromSecsSinceEpoch(0);
    Learner learner;
    Statistics statistics;
    const Attempt miss{now, {wing, QuestionKind::Find}, {}, Verdict::MissedWing, 0, false,
                       5s,  AttemptSource::Play};
    Attempt find = miss;
    find.verdict = Verdict::Correct;
    for (const Attempt& attempt : {miss, find, Attempt{now}}) {
        learner.record(attempt);
        statistics.record(attempt);
    }
    Random random(1);
    const auto returns = [&] {
        int count = 0;
        for (int question = 0; question < 20; ++question) {
            count += planQuestion(learner, now, random).skill == miss.skill ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(returns(), 0);
    learner.meet(wing);
    EXPECT_GT(returns(), 0);
    EXPECT_EQ(statistics.play().answers, 2);
    EXPECT_EQ(statistics.finds().right, 1);
    EXPECT_EQ(statistics.quickestFind(), std::nullopt);
}

TEST_F(GameReviewTest, EveryDealtWingThatIsStruckByHandIsFoundAndCanBeTriedAgain)
{
    Random random(3);
    for (const Technique wing : firstWings()) {
        begin(dealPuzzle(wing, Deal::Start::EndOfBasics, random));
        SCOPED_TRACE(toLibraryLine(position()));
        EXPECT_THAT(routineSteps(position()).steps, IsEmpty());
        coach.change(&Game::fillMarks);
        for (const Deduction& step : easiestPath(position()).steps) {
            for (const Candidate strike : step.strikes.list()) {
                toggle(strike);
            }
            if (step.placement) {
                enter(*step.placement);
            }
        }
        const GameReview reviewed = review();
        EXPECT_THAT(reviewed.impassesPassed(), Not(IsEmpty()));
        for (const Moment& moment : reviewed.impassesPassed()) {
            EXPECT_EQ(std::get<Impasse>(moment.event).outcome, Outcome::Found) << told();
            EXPECT_FALSE(Exercise(retryOf(moment)).isDone());
            EXPECT_GT(stagesOf(moment, reviewed).size(), 2U);
        }
    }
}

TEST_F(GameReviewTest, RandomPlayIsNeverCalledWrongWhenRightNorRightWhenWrong)
{
    Random random(5);
    for (int game = 0; game < 4; ++game) {
        begin(game % 2 == 0 ? atWing : coached::position(coached::yWing));
        for (int move = 0; move < 30 && !position().isFull(); ++move) {
            const Cell each = random.pick(position().emptyCells());
            const Candidate pick{each,
                                 random.pick(position().allowed(each) | *solution.valueAt(each))};
            const std::array<Action, 5> deeds{
                [&] { enter(pick); }, [&] { toggle(pick); }, [&] { undo(); },
                [&] { coach.change(&Game::redo); },
                [&] { coach.change(&Game::eraseIn, CellSet{random.pick(allCells)}); }};
            random.pick(deeds)();
        }
        coach.change(&Game::jumpTo, routineSteps(solvingPath(atWing).end).end);
        const GameReview reviewed = review();
        for (const Moment& moment : reviewed.moments) {
            EXPECT_FALSE(storyOf(moment, reviewed).text.isEmpty());
            EXPECT_TRUE(!canWalkThrough(moment) || !stagesOf(moment, reviewed).empty());
            if (const auto* mistake = std::get_if<Mistake>(&moment.event)) {
                EXPECT_NE(solution.values().contains(mistake->candidate), mistake->isEntry);
            }
            EXPECT_TRUE(!moment.reasoning ||
                        (moment.reasoning->step.strikes & solution.values()).empty());
        }
    }
}

} // namespace
} // namespace wings
