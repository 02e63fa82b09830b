#include "tests/core/quiz/quiz_support.h"
#include "tests/support/coached_puzzles.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/pattern.h"
#include "tutor/patterns/search.h"

#include <algorithm>

namespace wings {
namespace {

using testing::HasSubstr;

Position mWingBoard()
{
    return coached::position(
        ":0000:x:+41+236+5+7+9+86..+27.+4.5.+7...462.1+2+853+6+947+3+47..21+5+6+95+61+4+7+3+8+2.9."
        "+6..2.+4..4+7..+56..+6.4.38..:::");
}

TEST(Search, HalfOfALinkAsksForTheOtherHalf)
{
    const Pattern& pattern = patternOf(Technique::MWing);
    for (const auto& [half, other] : {std::pair("r7c8", "r7c3"), std::pair("r7c3", "r7c8")}) {
        const Leads leads = pattern.leads(mWingBoard(), {cell("r2c8"), cell(half)});
        EXPECT_THAT(textOf(leads.text), HasSubstr("half of a link"));
        ASSERT_FALSE(leads.sides.empty());
        EXPECT_THAT(leads.sides.front().leads,
                    testing::Contains(testing::Field(&Lead::cells, cells({half, other}))));
    }
    EXPECT_THAT(textOf(pattern.leads(mWingBoard(), {cell("r2c8"), cell("r9c1")}).text),
                HasSubstr("not joined links"));
    EXPECT_THAT(
        textOf(pattern.leads(mWingBoard(), {cell("r7c6"), cell("r2c6"), cell("r3c5")}).text),
        HasSubstr("No more links join on"));
}

TEST(Search, TheLinksPickedSoFarAreDrawn)
{
    Scene scene{.position = mWingBoard()};
    drawLeads(scene, patternOf(Technique::MWing), {cell("r2c8"), cell("r7c8"), cell("r7c3")});
    std::vector<Candidate> drawn(scene.links.size());
    std::ranges::transform(scene.links, drawn.begin(), &Link::other);
    EXPECT_EQ(drawn, (std::vector{candidate("3r2c8"), candidate("3r7c8"), candidate("3r7c3")}));
}

TEST(ThreeLinkQuestions, ADeadEndDeniesOnlyThePartThatWasTried)
{
    const Leads leads = patternOf(Technique::MWing).leads(mWingBoard(), {cell("r7c6")});
    EXPECT_THAT(textOf(leads.lack), HasSubstr("No M-Wing that has it as the first link"));
}

TEST(ThreeLinkQuestions, TheHintOfWhereToBeginMarksAStartOfTheSearch)
{
    Random random(1);
    for (const Technique technique :
         {Technique::MWing, Technique::SWing, Technique::LWing, Technique::HWing}) {
        const Question question = makeQuestion({.skill = {technique, QuestionKind::Find}}, random);
        const Scene scene = searchHints(question.position, question.wing, {HintRung::Pivot})
                                .front()
                                .stages.front()
                                .scene;
        ASSERT_EQ(scene.roles.size(), 1U);
        EXPECT_TRUE(patternOf(technique)
                        .startsOf(question.position, question.wing)
                        .contains(scene.roles.begin()->first));
    }
}

TEST(ThreeLinkQuestions, FollowingACaseDoesNotDrawItsAnswer)
{
    Random random(1);
    for (const Technique wing :
         {Technique::MWing, Technique::SWing, Technique::LWing, Technique::HWing}) {
        const Question question = makeQuestion({.skill = {wing, QuestionKind::Follow}}, random);
        const Scene scene = Exercise(problemOf(question)).scene();
        EXPECT_FALSE(scene.links.empty());
        EXPECT_EQ(std::ranges::count(scene.emphases, question.forced.value(), &Emphasis::candidate),
                  0);
    }
}

TEST(ThreeLinkQuestions, AFakeFailsAtTheEndsThatItNames)
{
    const Position position =
        coached::position(":0000:x:...5...+235..2...+6.3.+2.6+4+597....+5..72...7..6+51.5+7....+3.+"
                          "746+31+5+28+9+82947+6+31+5+1+3+5+9+28+7+46:411 112 812 912 122 822 825 "
                          "126 842 443 843 144 146 453 855 955 461 961 864 966::");
    const Feedback feedback =
        judge(position,
              Figure{Technique::LWing, {cell("r4c7"), cell("r6c7")}, {cell("r4c4"), cell("r6c5")}});
    EXPECT_THAT(textOf(feedback.stages.back().text), HasSubstr("r6c5 is not 4"));
    EXPECT_THAT(textOf(feedback.stages.back().text), HasSubstr("r4c4 is not 8"));
}

} // namespace
} // namespace wings
