#include "tutor/judge/judge.h"

#include "solve/generator.h"
#include "solve/path.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "tests/core/tutor/told.h"
#include "tutor/exercise/tasks.h"
#include "tutor/explain/uniqueness_stage.h"

#include <set>

namespace wings {
namespace {

using Technique::YWing, Technique::XyzWing, Technique::WWing, Technique::WxyzWing,
    Technique::XyChain, Technique::VwxyzWing, Technique::XWing;
using testing::HasSubstr;
using Names = std::initializer_list<std::string_view>;

Feedback feedbackOn(const Position& position, Technique technique, Names pivot, Names wings,
                    Names strikes = {})
{
    Figure claim{technique};
    std::ranges::transform(pivot, std::back_inserter(claim.pivot), cell);
    std::ranges::transform(wings, std::back_inserter(claim.wings), cell);
    Feedback feedback = judge(position, claim, candidates(strikes));
    expectWellFormed(feedback.stages);
    return feedback;
}

std::string idIn(const Feedback& feedback)
{
    return idOf(feedback.verdict).toStdString();
}

Feedback onBoxWing(std::string_view pivot, std::string_view first, std::string_view second,
                   Names strikes = {})
{
    return feedbackOn(diagram({{"r4c3", pivot}, {"r6c1", first}, {"r9c3", second}}), YWing,
                      {"r4c3"}, {"r6c1", "r9c3"}, strikes);
}

TEST(JudgeYWing, NamesTheFaultInTheCandidates)
{
    EXPECT_EQ(idIn(onBoxWing("38", "35", "58")), "correct");
    EXPECT_EQ(idIn(onBoxWing("38", "359", "58")), "not-bivalue");
    EXPECT_EQ(idIn(onBoxWing("358", "35", "58")), "xyz-wing");
    EXPECT_EQ(idIn(onBoxWing("38", "35", "68")), "too-many-digits");
    EXPECT_EQ(idIn(onBoxWing("38", "35", "35")), "same-pivot-digit");
    EXPECT_EQ(idIn(onBoxWing("38", "38", "58")), "no-third-digit");
}

TEST(JudgeYWing, NamesTheFaultInThePlaces)
{
    EXPECT_EQ(idIn(feedbackOn(boxWingDiagram(), YWing, {"r6c1"}, {"r4c3", "r9c3"})), "wrong-pivot");
    const Feedback unseen = feedbackOn(diagram({{"r4c3", "38"}, {"r6c1", "35"}, {"r7c6", "58"}}),
                                       YWing, {"r4c3"}, {"r6c1", "r7c6"});
    EXPECT_EQ(idIn(unseen), "wing-unseen");
    EXPECT_THAT(told(unseen.message), HasSubstr("diagonal"));
    EXPECT_EQ(idIn(feedbackOn(diagram({{"r1c1", "38"}, {"r1c5", "35"}, {"r1c9", "58"}}), YWing,
                              {"r1c1"}, {"r1c5", "r1c9"})),
              "naked-triple");
}

TEST(JudgeYWing, NamesTheFaultInTheStrikes)
{
    EXPECT_EQ(idIn(onBoxWing("38", "35", "58", {"3r7c1"})), "wrong-digit");
    EXPECT_EQ(idIn(onBoxWing("38", "35", "58", {"5r6c9"})), "outside-kill-zone");
    EXPECT_EQ(idIn(onBoxWing("38", "35", "58", {"5r6c1"})), "pattern-cell");
    EXPECT_EQ(idIn(onBoxWing("38", "35", "58", {"5r4c3"})), "not-a-candidate");
    const Feedback missed = onBoxWing("38", "35", "58", {"5r7c1"});
    EXPECT_EQ(idIn(missed), "missed-target");
    EXPECT_THAT(told(missed.message), HasSubstr("four more"));

    Position bare = boxWingDiagram();
    bare.strike(missed.wing->strikes);
    EXPECT_EQ(idIn(feedbackOn(bare, YWing, {"r4c3"}, {"r6c1", "r9c3"})), "nothing-to-strike");
}

TEST(JudgeYWing, MarksEveryWrongStrike)
{
    const Feedback feedback = onBoxWing("38", "35", "58", {"5r6c9", "3r7c1", "5r8c1"});
    EXPECT_EQ(feedback.stages[0].scene.cellsLooking(Role::Look::Fault), cells({"r6c9", "r7c1"}));
    EXPECT_THAT(told(feedback.message), HasSubstr("Nor does it strike the 5 in r6c9"));
}

TEST(JudgeYWing, PlaysTheCaseThatFails)
{
    const Stage forcesNeither = onBoxWing("38", "35", "35").stages.at(1);
    EXPECT_EQ(forcesNeither.supposed, candidate("8r4c3"));
    EXPECT_THAT(told(forcesNeither.text), HasSubstr("neither wing is forced"));
    EXPECT_THAT(told(onBoxWing("38", "35", "58", {"5r9c9"}).stages.at(1).text),
                HasSubstr("Suppose r4c3 is 3"));
}

TEST(JudgeYWing, OnlyAnExerciseTellsARuinousStrikeFromALuckyOne)
{
    Random random(3);
    const Position position = generate(YWing, random).stalled;
    const Position solution = uniqueSolution(position).value();
    const Deduction wing = findFirst(YWing, position).value();
    const Cell other = (position.emptyCells() - wing.cells - wing.zone).first();
    for (const Digit digit : position.candidates(other)) {
        EXPECT_THAT(told(judgeStrikes(position, wing, {{other, digit}}).message),
                    testing::Not(HasSubstr("solution")));
        const std::unique_ptr<Task> task = strikeTask(position, wing, Payoff::Hidden)();
        task->play(Candidate{other, digit}, {position});
        EXPECT_THAT(told(task->play(Submit{}, {position}).text),
                    HasSubstr(solution.valueAt(other) == digit ? "ruined" : "luck"));
    }
}

TEST(JudgeXyzWing, TheTargetMustSeeThePivot)
{
    const Position position = diagram({{"r4c3", "358"}, {"r6c1", "35"}, {"r9c3", "58"}});
    EXPECT_EQ(idIn(feedbackOn(position, XyzWing, {"r4c3"}, {"r6c1", "r9c3"}, {"5r5c3", "5r6c3"})),
              "correct");
    EXPECT_EQ(idIn(feedbackOn(position, XyzWing, {"r4c3"}, {"r6c1", "r9c3"}, {"5r7c1"})),
              "pivot-unseen");
}

TEST(JudgeXyzWing, DoesNotSayThatCasesDifferWhenTheyAgree)
{
    const Feedback feedback = feedbackOn(diagram({{"r1c1", "38"}, {"r1c5", "35"}, {"r1c9", "58"}}),
                                         XyzWing, {"r1c1"}, {"r1c5", "r1c9"});
    EXPECT_EQ(idIn(feedback), "not-bivalue");
    EXPECT_EQ(feedback.stages.size(), 1U);
}

/// Wings r1c1 and r5c5 {1,2}, and a row 9 whose 1 has only these places.
Position wWingDiagram(Names places)
{
    Position position = diagram({{"r1c1", "12"}, {"r5c5", "12"}});
    position.strike(CandidateSet(Digit(1), House::row(8).cells() - cells(places)));
    return position;
}

TEST(JudgeWWing, NamesEachMistake)
{
    const auto on = [](Names places, Names link, Names strikes = {}) {
        return idIn(feedbackOn(wWingDiagram(places), WWing, link, {"r1c1", "r5c5"}, strikes));
    };
    EXPECT_EQ(on({"r9c1", "r9c5"}, {"r9c1", "r9c5"}, {"2r1c5", "2r5c1"}), "correct");
    EXPECT_EQ(on({"r9c1", "r9c5", "r9c9"}, {"r9c1", "r9c5"}), "third-place");
    EXPECT_EQ(on({"r9c1", "r9c6"}, {"r9c1", "r9c6"}), "link-unseen");
    EXPECT_EQ(on({"r9c1", "r9c5"}, {"r9c1", "r8c5"}), "broken-link");
    EXPECT_EQ(on({"r9c1", "r9c5"}, {"r9c1", "r9c5"}, {"1r1c5"}), "link-digit");
    EXPECT_EQ(on({"r9c1", "r9c5"}, {"r9c1", "r9c5"}, {"2r1c9"}), "both-ends");
}

TEST(JudgeWxyzWing, NamesEachMistake)
{
    const auto on = [](std::string_view first, std::string_view far, Names strikes = {}) {
        return feedbackOn(
            diagram({{"r1c1", "1234"}, {"r2c2", first}, {"r1c5", far}, {"r1c9", "34"}}), WxyzWing,
            {"r1c1"}, {"r2c2", "r1c5", "r1c9"}, strikes);
    };
    EXPECT_EQ(idIn(on("14", "24", {"4r1c2", "4r1c3"})), "correct");
    EXPECT_EQ(idIn(on("14", "24", {"4r1c4"})), "outside-kill-zone");
    EXPECT_EQ(idIn(on("14", "45")), "too-many-digits");
    const Feedback loose = on("14", "124", {"4r1c2"});
    EXPECT_EQ(idIn(loose), "two-loose-digits");
    EXPECT_EQ(told(loose.stages.at(1).title), "The case in which it survives");
    EXPECT_EQ(told(loose.stages.at(2).title), "Filled without the 1");
}

TEST(JudgeVwxyzWing, SetsTheStartApartFromCellsThatShareNoHouse)
{
    const Position position =
        diagram({{"r1c1", "45"}, {"r2c4", "136"}, {"r2c6", "134"}, {"r3c4", "36"}, {"r3c7", "47"}});
    EXPECT_THAT(
        told(feedbackOn(position, VwxyzWing, {"r1c1"}, {"r2c4", "r2c6", "r3c4", "r3c7"}).message),
        HasSubstr("With r1c1 as the start, the rest do not: r2c4, r2c6, r3c4 and r3c7."));
}

TEST(JudgeXyChain, NamesEachMistake)
{
    const auto on = [](std::string_view lastCell, std::string_view lastDigits) {
        return idIn(feedbackOn(
            diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "34"}, {lastCell, lastDigits}}),
            XyChain, {"r1c5", "r5c5"}, {"r1c1", lastCell}));
    };
    EXPECT_EQ(on("r5c9", "14"), "correct");
    EXPECT_EQ(on("r6c9", "14"), "broken-link");
    EXPECT_EQ(on("r5c9", "45"), "ends-differ");

    const Position five =
        diagram({{"r1c1", "12"}, {"r1c5", "12"}, {"r5c5", "12"}, {"r5c9", "12"}, {"r9c9", "12"}});
    EXPECT_EQ(idIn(feedbackOn(five, XyChain, {"r1c5", "r5c5", "r5c9"}, {"r1c1", "r9c9"})),
              "odd-remote-pair");
    EXPECT_THAT(told(feedbackOn(five, XyChain, {"r1c5", "r5c5"}, {"r1c1", "r5c9"}).message),
                HasSubstr("Remote Pair"));
}

TEST(Judge, RefusesClaimsOfTheWrongShape)
{
    EXPECT_TRUE(shapeError({YWing, {cell("r1c1")}, {cell("r1c1"), cell("r1c2")}}));
    EXPECT_TRUE(shapeError({YWing, {cell("r1c1")}, {cell("r1c2")}}));
    EXPECT_TRUE(shapeError({XWing, {cell("r1c1")}, {cell("r1c2"), cell("r1c3")}}));
    EXPECT_FALSE(shapeError({YWing, {cell("r1c1")}, {cell("r1c2"), cell("r1c3")}}));
}

TEST(JudgeCells, FindsEveryWingFromItsCellsAlone)
{
    Random random(4);
    for (const Technique technique : wingTechniques()) {
        const Position position = isFirstWing(technique) ? generate(technique, random).stalled
                                                         : stallWith(technique, random);
        for (const Deduction& wing : findEveryWing(position)) {
            EXPECT_EQ(idIn(judge(position, wing.cells, wing.strikes)), "correct");
        }
    }
}

TEST(JudgeCells, NeverApprovesStrikingATrueDigitAndAlwaysExplains)
{
    Random random(5);
    for (int round = 0; round < 20; ++round) {
        const Position position = generate(YWing, random).stalled;
        const Position solution = uniqueSolution(position).value();
        const std::vector<Deduction> wings = findEveryWing(position);
        for (int claim = 0; claim < 60; ++claim) {
            // A real wing with a cell or two changed comes nearer to fooling the judge than noise.
            CellSet picked = random.pick(wings).cells;
            for (int change = random.below(3); change > 0; --change) {
                picked.toggle(random.pick(random.chance(0.5) ? picked : position.emptyCells()));
            }
            if (sizeError(position, picked)) {
                continue;
            }
            const Cell victim = random.pick(position.emptyCells());
            const CandidateSet strike{{victim, *solution.valueAt(victim)}};
            for (const Feedback& feedback :
                 {judge(position, picked, strike),
                  judge(position, picked, strike, random.pick(wingTechniques()))}) {
                EXPECT_FALSE(feedback.isRight());
                EXPECT_NE(idIn(feedback), "missed-target");
                expectWellFormed(feedback.stages);
            }
        }
    }
}

TEST(Verdict, EachHasAnIdThatReadsBack)
{
    for (int index = 0; index <= static_cast<int>(Verdict::RealCalledFake); ++index) {
        const auto verdict = static_cast<Verdict>(index);
        EXPECT_EQ(verdictWithId(idOf(verdict)), verdict);
    }
    EXPECT_FALSE(verdictWithId("lucky"));
}

TEST(JudgeUniqueness, AStrikeThatNeedsOneSolutionIsRightAndSaysSo)
{
    std::set<UniquenessArgument::Kind> met;
    for (std::uint64_t number = 0; met.size() < 4; ++number) {
        Random random = Random::forItem(1, number);
        const Position stall = summarise(randomPuzzle(random).puzzle, Technique::Jellyfish).end;
        for (const UniquenessArgument& argument : uniquenessArguments(stall)) {
            const CellSet picked = argument.cells.hasOne()
                                       ? argument.cells | stall.cellsOfSize(2).first()
                                       : argument.cells;
            const Feedback feedback = judge(stall, picked, argument.strikes);
            expectWellFormed(feedback.stages);
            EXPECT_TRUE(feedback.isRight());
            if (feedback.verdict == Verdict::Uniqueness) {
                met.insert(argument.kind);
                EXPECT_TRUE(judge(stall, picked).isRight());
                EXPECT_THAT(told(feedback.message), HasSubstr("just one solution"));
                EXPECT_TRUE((feedback.strikes & uniqueSolution(stall)->values()).empty());
            }
            const Candidate truth{picked.first(), *uniqueSolution(stall)->valueAt(picked.first())};
            EXPECT_FALSE(judge(stall, picked, argument.strikes | CandidateSet{truth}).isRight());
        }
    }
}

TEST(JudgeUniqueness, ADiagramHasManySolutionsAndSoNoUniqueRectangle)
{
    const Feedback feedback =
        judge(diagram({{"r1c1", "12"}, {"r1c2", "12"}, {"r4c1", "12"}, {"r4c2", "123"}}),
              cells({"r1c1", "r1c2", "r4c1", "r4c2"}), candidates({"1r4c2"}));
    EXPECT_FALSE(feedback.isRight());
    EXPECT_THAT(told(feedback.message), HasSubstr("exactly one solution"));
}

} // namespace
} // namespace wings
