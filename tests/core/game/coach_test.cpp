#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tests/support/coached_puzzles.h"
#include "tutor/coach/advice.h"
#include "tutor/coach/coach.h"
#include "tutor/coach/hint_ladder.h"
#include "tutor/coach/route.h"
#include "tutor/game/faults.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/pattern.h"

#include <gmock/gmock.h>

namespace wings {
namespace {

using testing::HasSubstr;

Route routeFrom(std::string_view line)
{
    return routeToNextWing(Game(coached::position(line)));
}

/// The Y-Wing's position with one of its singles still to be placed.
Position withSingleLeft()
{
    Position position = coached::position(coached::atYWing);
    position.erase(cell("r5c9"));
    return position;
}

TEST(Route, TakesTheRoutineStepsToAWing)
{
    const Route route = routeFrom(coached::yWing);
    EXPECT_EQ(route.ending, Route::Ending::Step);
    EXPECT_EQ(route.routine.end, coached::position(coached::atYWing));
    EXPECT_EQ(route.choices.at(0).strikes, candidates({"9r4c2", "9r6c2"}));
    EXPECT_THAT(stepsTaken(route).markup().toStdString(), HasSubstr("naked singles"));
    EXPECT_EQ(positionBefore(route.start, route.routine.steps, 28), route.routine.end);
}

TEST(Route, TellsTheOtherEndingsApart)
{
    EXPECT_EQ(routeFrom(coached::routine).ending, Route::Ending::Solved);
    EXPECT_EQ(stepKindOf(routeFrom(coached::skyscraper).choices.at(0)), StepKind::Chain);
    EXPECT_EQ(routeFrom(coached::beyond).ending, Route::Ending::Reveal);
    EXPECT_EQ(routeFrom(coached::twoSolutions).ending, Route::Ending::Open);
}

TEST(Route, TheNearestWingMayBeOnTheBoardAlready)
{
    EXPECT_TRUE(routeToNearestWing(Game(withSingleLeft())).routine.steps.empty());
    EXPECT_FALSE(routeToNextWing(Game(withSingleLeft())).routine.steps.empty());
}

TEST(Route, TheNearestWingIsNotAHarderOneThatHappensToBeThere)
{
    const Route route = routeToNearestWing(Game(coached::position(
        "8..4......7......9.....3...1.76.....42..8.6......41.8....81956...8......3...271..")));
    EXPECT_FALSE(route.routine.steps.empty());
    EXPECT_EQ(route.choices.at(0).technique, Technique::YWing);
}

TEST(Route, ATextbookDiagramKeepsItsWing)
{
    const Route route =
        routeToNearestWing(Game(diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}})));
    EXPECT_EQ(route.choices.at(0).strikes, candidates({"3r5c5"}));
}

TEST(Hints, GiveAWingAwayByDegrees)
{
    const Ladders hints = laddersFor(Game(coached::position(coached::atYWing)));
    const Stages& rungs = hints.simplest.value().rungs;
    ASSERT_EQ(rungs.size(), 4U);
    EXPECT_TRUE(rungs[0].scene.involved().empty());
    EXPECT_TRUE(rungs[1].scene.roles.empty());
    EXPECT_EQ(rungs[2].scene.cellsLooking(Role::Look::Pivot), cells({"r2c3"}));
    EXPECT_TRUE(rungs[2].scene.cellsLooking(Role::Look::Wing).empty());
    EXPECT_EQ(rungs[3].scene.cellsLooking(Role::Look::Wing), cells({"r1c2", "r6c3"}));
}

TEST(Hints, SayASimplerStepFirstAndKeepTheWingInReserve)
{
    const Ladders hints = laddersFor(Game(withSingleLeft()));
    EXPECT_EQ(hints.simplest.value().step.placement, candidate("9r5c9"));
    EXPECT_EQ(hints.wing.value().step.technique, Technique::YWing);
}

TEST(Hints, ForASingleShowTheMarksOfItsCellAlone)
{
    const Game game(coached::position(coached::yWing));
    const Stages rungs = laddersFor(game).simplest.value().rungs;
    EXPECT_EQ(rungs.front().scene.veiled, game.blankCells());
    EXPECT_EQ(rungs.back().scene.veiled, game.blankCells() - cell("r5c9"));
}

TEST(Hints, AskBeforeARevealAndOwnUpToIt)
{
    const Stages rungs =
        laddersFor(Game(coached::position(coached::beyond))).simplest.value().rungs;
    EXPECT_TRUE(rungs.front().scene.involved().empty());
    EXPECT_THAT(rungs.back().text.markup().toStdString(), HasSubstr("not deduced"));
}

TEST(Hints, RevealNothingWhereThereAreSeveralSolutions)
{
    EXPECT_FALSE(laddersFor(Game(coached::position(coached::twoSolutions))).simplest);
}

TEST(Faults, AWrongEntryIsMarkedAndItsFixKeepsTheBoardBlank)
{
    Game game(coached::position(coached::yWing));
    game.enter(candidate("7r1c1"));
    const Diagnosis diagnosis = diagnose(game.position());
    EXPECT_FALSE(isSound(diagnosis));
    EXPECT_FALSE(doubtsClues(game.position(), diagnosis));
    EXPECT_EQ(faultStage(game, diagnosis).scene.cellsLooking(Role::Look::Fault), cells({"r1c1"}));
    game.mend(diagnosis.repair.value().position);
    EXPECT_TRUE(game.isAtStart());
}

TEST(Faults, TheFixForTwoCellsCountsThemInsteadOfNamingThem)
{
    Position position = coached::position(coached::yWing);
    position.place(candidate("7r1c1"));
    position.place(candidate("1r9c1"));
    EXPECT_EQ(repairLabel(position, diagnose(position)).markup(), "Erase these 2 digits");
}

TEST(Faults, SeveralSolutionsAreNoBarToCoaching)
{
    const Position position = coached::position(coached::twoSolutions);
    EXPECT_TRUE(isSound(diagnose(position)));
    EXPECT_TRUE(doubtsClues(position, diagnose(position)));
}

TEST(Route, AWingThatIsNotNeededIsOnlyAnExtra)
{
    const Route route = routeToNearestWing(Game(coached::position(coached::needlessWing)));
    EXPECT_EQ(route.ending, Route::Ending::Solved);
    EXPECT_EQ(route.extras.at(0).technique, Technique::WxyzWing);
}

TEST(Route, AnyOfTheTwelveCanBeAnExtra)
{
    for (Random random(1);;) {
        const Position puzzle = randomPuzzle(random).puzzle;
        const std::vector<Deduction> here = findEveryWing(puzzle);
        if (summarise(puzzle).needs.empty() && findWings(puzzle).empty() && !here.empty()) {
            EXPECT_EQ(routeToNearestWing(Game(puzzle)).extras, here);
            return;
        }
    }
}

TEST(Route, ARareWingGivesWayToOneThatIsNeededEvenOfItsOwnKind)
{
    int tried = 0;
    Random random(1);
    for (int puzzle = 0; puzzle < 4; ++puzzle) {
        Position position = generate(Technique::WxyzWing, random).puzzle;
        for (const Deduction& step : routineSteps(position).steps) {
            const std::vector<Deduction> here = findWings(position);
            if (!here.empty() && here.front().technique != Technique::YWing) {
                EXPECT_FALSE(routeToNearestWing(Game(position)).routine.steps.empty());
                ++tried;
            }
            apply(step, position);
        }
    }
    EXPECT_GT(tried, 0);
}

TEST(Route, ATallyCallsAChainByTheNameThatAListShows)
{
    const Deduction chain{.technique = Technique::Chain, .chainName = ChainName::XChain};
    const Deduction pair{.technique = Technique::XyChain, .chainName = ChainName::RemotePair};
    EXPECT_EQ(tallyOf(std::vector{chain, pair, chain}).markup(), "1 Remote Pair and 2 X-Chains");
}

TEST(Taking, SaysWhatAStepDoesAndWhatItOpens)
{
    const Position position = coached::position(coached::atYWing);
    const Deduction wing = findWings(position).at(0);
    EXPECT_EQ(takingLabel(wing).markup(), "Strike the 9");
    EXPECT_EQ(takingLabel({.placement = candidate("4r1c1")}).markup(), "Enter the 4");

    const std::vector<Deduction> opened = singlesOpenedBy(wing.strikes, position);
    ASSERT_FALSE(opened.empty());
    EXPECT_TRUE(
        coached::position(coached::yWingSolution).values().contains(*opened.front().placement));
}

class CoachTest : public testing::Test {
protected:
    /// Takes the coach's offer that has this label.
    void take(const QString& label)
    {
        const Advice advice = coach.advice();
        std::vector<Offer> offers = advice.rows;
        offers.insert(offers.end(), advice.secondary.begin(), advice.secondary.end());
        offers.push_back(advice.primary.value());
        const auto found = std::ranges::find(offers, Prose(label), &Offer::label);
        ASSERT_NE(found, offers.end()) << label.toStdString();
        found->action();
    }

    Coach coach{[](const std::function<Action()>& work) { work()(); }};
};

TEST_F(CoachTest, MendsAFaultBeforeItHintsAndThenGoesOn)
{
    coach.open(Game(coached::position(coached::yWing)));
    coach.change(&Game::enter, candidate("7r1c1"));
    take("Hint");
    EXPECT_EQ(coach.advice().heading.markup(), "Something is wrong");
    take(coach.advice().primary->label.markup());
    EXPECT_THAT(coach.advice().remark->text.markup().toStdString(), HasSubstr("r1c1"));
    take(coach.advice().primary->label.markup());
    EXPECT_EQ(coach.advice().heading.markup(), "Hint 1 of 3");
    EXPECT_FALSE(coach.game().position().valueAt(cell("r1c1")));
}

TEST(Route, KeepsToTheWingThatAPuzzleWasMadeFor)
{
    Random random(1);
    int easierWays = 0;
    for (const Technique wing : wingTechniques()) {
        const Position stalled = generate(wing, random).stalled;
        const Game game({stalled}, 0, wing);
        EXPECT_EQ(routeToNearestWing(game).choices.front().technique, wing) << idOf(wing);
        EXPECT_EQ(laddersFor(game).simplest.value().step.technique, wing) << idOf(wing);
        easierWays += routeToNextWing(Game(stalled)).choices.front().technique == wing ? 0 : 1;
    }
    EXPECT_GT(easierWays, 0);
}

TEST_F(CoachTest, LetsASoundClaimBeStruckThoughItIsNoWing)
{
    const Position position = routeFrom(coached::skyscraper).routine.end;
    const Deduction chain = nextStep(position).value();
    coach.open(Game(position));
    take("Is this a wing?");
    Exercise& claim = *coach.advice().exercise;
    for (const Cell each : chain.cells) {
        claim.play(each);
    }
    claim.play(Submit{});
    EXPECT_EQ(claim.reply().title.markup(), "Yes: Skyscraper");
    take("Make the strike");
    EXPECT_FALSE(coach.game().position().has(chain.strikes.list().front()));
}

TEST_F(CoachTest, SearchesWithTheLearnerAndThenOffersTheStrike)
{
    coach.open(Game(coached::position(coached::yWing)));
    ASSERT_TRUE(coach.askByKey('S'));
    EXPECT_EQ(coach.game().position(), coached::position(coached::atYWing));
    ASSERT_TRUE(coach.advice().exercise);
    Exercise& search = *coach.advice().exercise;
    EXPECT_TRUE(search.scene().roles.empty());
    search.play(cell("r2c3"));
    EXPECT_EQ(search.openTask()->options().back().label.markup(), "Dead end");
    search.play(cell("r1c2"));
    EXPECT_EQ(search.play(cell("r6c3")), Verdict::Correct);
    take("Make the strike");
    EXPECT_FALSE(coach.game().position().has(candidate("9r4c2")));
}

TEST_F(CoachTest, SetsNoSearchWhereThereIsNoWing)
{
    coach.open(Game(coached::position(coached::beyond)));
    ASSERT_TRUE(coach.askByKey('S'));
    EXPECT_FALSE(coach.advice().exercise);
}

TEST(Hints, CallAWingAWingAndAChainAChain)
{
    const auto openingOn = [](const Position& position) {
        return laddersFor(Game(position)).simplest.value().rungs.at(0).text.markup().toStdString();
    };
    EXPECT_THAT(
        openingOn(diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "34"}, {"r5c9", "14"}})),
        HasSubstr("is a chain."));
    Position mWing = diagram({{"r1c1", "12"}, {"r5c5", "1234"}});
    mWing.strike(CandidateSet(Digit(2), House::column(4).cells() - cells({"r1c5", "r5c5"})));
    mWing.strike(CandidateSet(Digit(1), House::row(4).cells() - cells({"r5c5", "r5c2"})));
    EXPECT_THAT(openingOn(mWing), HasSubstr("There is a wing"));
}

TEST(Hints, DoNotCountTheSimplerSteps)
{
    const Ladders hints = laddersFor(Game(coached::position(coached::routine)));
    EXPECT_THAT(hints.simplest.value().rungs.at(0).text.markup().toStdString(),
                testing::Not(HasSubstr("1")));
}

TEST(Faults, ManyCellsAreCountedAndLeftToTheBoard)
{
    const Game game(coached::position(coached::twoSolutions));
    const std::string text =
        faultStage(game, diagnose(game.position())).text.markup().toStdString();
    EXPECT_THAT(text, HasSubstr("r1c1, r1c4 and 2 more cells"));
    EXPECT_THAT(text, HasSubstr("marked on the board"));
}

} // namespace
} // namespace wings
