#include "tutor/patterns/walkthrough.h"

#include "solve/generator.h"
#include "solve/path.h"
#include "techniques/catalogue.h"
#include "tests/core/tutor/told.h"
#include "tutor/exercise/hints.h"
#include "tutor/explain/case_story.h"
#include "tutor/judge/wing_feedback.h"
#include "tutor/patterns/names.h"

namespace wings {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Stages stagesOfYWing(const Position& position)
{
    return walkthrough(position, findFirst(Technique::YWing, position).value());
}

TEST(Walkthrough, AYWingHasSevenStagesAndAForkThatGrows)
{
    std::vector<std::string> kinds;
    std::vector<int> followed;
    for (const Stage& stage : stagesOfYWing(boxWingDiagram())) {
        kinds.push_back(idOf(stage.kind).toStdString());
        followed.push_back(static_cast<int>(
            std::ranges::count_if(stage.fork.branches, [](const Fork::Branch& branch) {
                return !branch.lines.empty();
            })));
    }
    EXPECT_THAT(kinds, ElementsAre("pivot", "wings", "case", "case", "either", "strike", "result"));
    EXPECT_THAT(followed, ElementsAre(0, 0, 1, 2, 2, 2, 2));
}

TEST(Walkthrough, ACaseNamesItsHouseAndPlaysInThreeBeats)
{
    const Stage stage = stagesOfYWing(boxWingDiagram())[2];
    EXPECT_EQ(told(stage.text), "Suppose r4c3 is 3. Then r6c1 loses its 3, because it shares box 4 "
                                "with r4c3. It has one candidate left, so r6c1 is 5.");
    EXPECT_EQ(stage.scene.lastBeat(), 3);
    ASSERT_EQ(stage.scene.arrows.size(), 1U);
    EXPECT_EQ(stage.scene.arrows[0].to, candidate("3r6c1"));
}

TEST(CaseStory, GivesEachLossItsOwnCause)
{
    const std::vector<Inference> inferences{
        {candidate("1r1c5"), SeesTrue{candidate("1r1c1"), House::row(0)}},
        {candidate("2r1c5"), LastInCell{}},
        {candidate("1r2c2"), SeesTrue{candidate("1r1c1"), House::box(0)}},
        {candidate("2r2c4"), SeesTrue{candidate("2r1c5"), House::box(1)}},
        {candidate("3r2c2"), LastInCell{}}};
    EXPECT_THAT(
        told(CaseStory(candidate("1r1c1"), inferences, Tone::First).text()),
        HasSubstr(
            "Then r2c2 loses its 1, because it shares box 1 with r1c1.\nAlso, r2c4 loses its 2, "
            "because it shares box 2 with r1c5.\nr2c2 has one candidate left, so it is 3."));
}

TEST(Walkthrough, TheKillZoneIsShownOnlyFromTheStrike)
{
    const Stages stages = stagesOfYWing(boxWingDiagram());
    EXPECT_TRUE(stages[4].scene.zone.empty());
    EXPECT_EQ(stages[5].scene.zone, cells({"r5c3", "r6c3", "r7c1", "r8c1", "r9c1"}));
    EXPECT_FALSE(stages[6].scene.position.has(candidate("5r7c1")));
}

TEST(Walkthrough, TheResultTellsOfTheSingleThatFollowsOrOfNone)
{
    Position position = boxWingDiagram();
    EXPECT_EQ(told(stagesOfYWing(position).back().title), "Nothing is placed yet");
    position.setCandidates(cell("r7c1"), digits("45"));
    EXPECT_THAT(told(stagesOfYWing(position).back().text), HasSubstr("naked single"));

    position = boxWingDiagram();
    position.strike(CandidateSet(Digit(5), House::row(6).cells() - cells({"r7c1", "r7c9"})));
    EXPECT_EQ(told(stagesOfYWing(position).back().title), "Now r7c9 is 5");
}

TEST(Walkthrough, SaysWhyACandidateStaysOrGoes)
{
    const Position position = boxWingDiagram();
    const Deduction wing = findFirst(Technique::YWing, position).value();
    EXPECT_EQ(told(askAbout(position, wing, candidate("5r7c1")).title), "Why the 5 in r7c1 goes");
    const Stage stays = askAbout(position, wing, candidate("5r6c9"));
    EXPECT_THAT(told(stays.text), HasSubstr("Suppose r4c3 is 8"));
    EXPECT_THAT(told(stays.text), HasSubstr("r6c9 does not see r9c3"));
}

TEST(Walkthrough, AWxyzWingHasOnePivotThoughTwoCellsSeeTheRest)
{
    const Position position =
        diagram({{"r7c6", "1259"}, {"r7c5", "12"}, {"r7c1", "15"}, {"r8c4", "19"}});
    const Stages stages = walkthrough(position, findFirst(Technique::WxyzWing, position).value());
    EXPECT_THAT(told(stages[0].text), HasSubstr("r7c6 has only four candidates"));
    EXPECT_EQ(stages[1].scene.cellsLooking(Role::Look::Wing), cells({"r7c5", "r7c1", "r8c4"}));
}

TEST(Walkthrough, ARevealIsNotDressedAsADeduction)
{
    const Deduction reveal{.technique = Technique::Reveal, .placement = candidate("4r1c1")};
    EXPECT_THAT(told(walkthrough(Position(), reveal).front().text), HasSubstr("not deduced"));
}

TEST(Walkthrough, EveryStepOfEveryKindIsToldInFull)
{
    Random random(7);
    for (const Technique technique : firstWings()) {
        for (int round = 0; round < 3; ++round) {
            Position position = generate(technique, random).puzzle;
            for (const Deduction& step : solvingPath(position).steps) {
                expectWellFormed(walkthrough(position, step));
                apply(step, position);
            }
        }
    }
}

void expectEveryCandidateAndHintTold(const Position& position, const Deduction& step)
{
    Stages stages = walkthrough(position, step);
    using enum HintRung;
    for (const Hint& hint : searchHints(position, step, {Exists, Search, Digit, Pivot, Wings})) {
        stages.push_back(hint.stages.front());
        EXPECT_TRUE(stages.back().scene.zone.empty());
    }
    for (const Candidate each : position.candidatesIn(allCells).list()) {
        stages.push_back(askAbout(position, step, each));
    }
    expectWellFormed(stages);
}

TEST(Walkthrough, EveryCandidateAndHintOfWingsAndChainsIsTold)
{
    Random random(8);
    for (int round = 0; round < 4; ++round) {
        const Position position = generate(Technique::YWing, random).stalled;
        std::vector<Technique> techniques(firstWings().begin(), firstWings().end());
        techniques.push_back(Technique::Chain);
        for (const Technique technique : techniques) {
            if (const std::optional<Deduction> step = findFirst(technique, position)) {
                expectEveryCandidateAndHintTold(position, *step);
            }
        }
    }
}

TEST(Walkthrough, EveryCandidateAndHintOfTheFurtherWingsIsTold)
{
    Random random(8);
    for (const Technique technique : wingTechniques().subspan(firstWings().size())) {
        const Position position = stallWith(technique, random);
        expectEveryCandidateAndHintTold(position, findFirst(technique, position).value());
    }
}

TEST(Walkthrough, ARingSaysThatItIsOneAndHasNoKillZone)
{
    const Position position = mWingRing();
    const Deduction ring = findFirst(Technique::MWing, position).value();
    EXPECT_EQ(nameOf(ring), "M-Wing ring");
    expectEveryCandidateAndHintTold(position, ring);
    const Stages stages = walkthrough(position, ring);
    EXPECT_THAT(told(stages.at(1).text), testing::HasSubstr("close into a ring"));
    const Scene struck = previewScene(position, ring);
    EXPECT_TRUE(struck.zone.empty());
    EXPECT_THAT(struck.links,
                testing::AllOf(testing::SizeIs(3),
                               testing::Each(testing::Field(&Link::kind, Link::Kind::NotBoth))));
    EXPECT_EQ(struck.arms.size(), 4U);
}

} // namespace
} // namespace wings
