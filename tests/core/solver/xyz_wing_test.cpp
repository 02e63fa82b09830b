#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(XyzWing, StrikesOnlyWhatSeesThePivotToo)
{
    const Position position = diagram({{"r1c1", "123"}, {"r1c5", "13"}, {"r2c2", "12"}});
    const Deduction wing = onlyStep(Technique::XyzWing, position);
    EXPECT_EQ(wing.pivot, cells({"r1c1"}));
    EXPECT_EQ(wing.zone, cells({"r1c2", "r1c3"}));
    EXPECT_THAT(casesOf(prove(position, wing)),
                ElementsAre("2r1c1 -2r2c2 +1r2c2 -1r1c2 -1r1c3",
                            "3r1c1 -3r1c5 +1r1c5 -1r1c2 -1r1c3", "1r1c1 -1r1c2 -1r1c3"));
}

TEST(XyzWing, NearMissesAreNotWings)
{
    for (const Position& position : {
             diagram({{"r1c1", "1234"}, {"r1c5", "13"}, {"r2c2", "12"}}), // a fourth candidate
             diagram({{"r1c1", "123"}, {"r1c5", "13"}, {"r2c2", "13"}}),  // like wings
             diagram({{"r1c1", "123"}, {"r1c5", "14"}, {"r2c2", "12"}}),  // a stranger digit
             diagram({{"r1c1", "123"}, {"r1c5", "13"}, {"r1c2", "12"}}),  // a naked triple
         }) {
        EXPECT_THAT(findAll(Technique::XyzWing, position), IsEmpty()) << toLibraryLine(position);
    }
}

TEST(XyzWing, AtARightAngleHasNoKillZone)
{
    const Position position = diagram({{"r1c1", "123"}, {"r1c5", "13"}, {"r5c1", "12"}});
    EXPECT_THAT(findAll(Technique::XyzWing, position), IsEmpty());
    const auto readings = recognise(Technique::XyzWing, position, cells({"r1c1", "r1c5", "r5c1"}));
    ASSERT_EQ(readings.size(), 1U);
    EXPECT_TRUE(readings[0].zone.empty());
}

} // namespace
} // namespace wings
