#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(YWing, AtARightAngleStrikesTheFourthCorner)
{
    const Position position = diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}});
    const Deduction wing = onlyStep(Technique::YWing, position);
    EXPECT_EQ(wing.pivot, cells({"r1c1"}));
    EXPECT_EQ(wing.wings, cells({"r1c5", "r5c1"}));
    EXPECT_EQ(wing.zone, cells({"r5c5"}));
    EXPECT_EQ(wing.strikes, candidates({"3r5c5"}));
    EXPECT_THAT(casesOf(prove(position, wing)),
                ElementsAre("1r1c1 -1r1c5 +3r1c5 -3r5c5", "2r1c1 -2r5c1 +3r5c1 -3r5c5"));
}

TEST(YWing, InABoxHasAKillZoneOfFiveWhateverTheyHold)
{
    const Position position =
        diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r2c2", "23"}, {"r2c4", "456"}});
    const Deduction wing = onlyStep(Technique::YWing, position);
    EXPECT_EQ(wing.zone, cells({"r1c2", "r1c3", "r2c4", "r2c5", "r2c6"}));
    EXPECT_EQ(wing.strikes, candidates({"3r1c2", "3r1c3", "3r2c5", "3r2c6"}));
}

TEST(YWing, NearMissesAreNotWings)
{
    for (const Position& position : {
             diagram({{"r1c1", "12"}, {"r1c5", "134"}, {"r5c1", "23"}}), // a third candidate
             diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c2", "23"}}),  // a wing unseen
             diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "13"}}),  // the same pivot digit
             diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "24"}}),  // four digits
             diagram({{"r1c1", "12"}, {"r1c5", "12"}, {"r5c1", "12"}}),  // no third digit
             diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r1c9", "23"}}),  // a naked triple
         }) {
        EXPECT_THAT(findAll(Technique::YWing, position), IsEmpty()) << toLibraryLine(position);
    }
}

TEST(YWing, WithNothingToStrikeIsRecognisedButNotFound)
{
    const Position position =
        diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}, {"r5c5", "789"}});
    EXPECT_THAT(findAll(Technique::YWing, position), IsEmpty());
    const auto readings = recognise(Technique::YWing, position, cells({"r1c1", "r1c5", "r5c1"}));
    ASSERT_EQ(readings.size(), 1U);
    EXPECT_TRUE(readings[0].strikes.empty());
    EXPECT_THAT(recognise(Technique::YWing, position, readings[0].cells | cell("r5c5")), IsEmpty());
}

} // namespace
} // namespace wings
