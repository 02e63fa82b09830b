#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(WxyzWing, APivotWithThreeWingsSplitsOnThePivot)
{
    Position position = diagram({{"r1c1", "1234"}, {"r1c5", "12"}, {"r1c8", "13"}, {"r2c2", "14"}});
    position.strike(candidate("1r1c3"));
    const Deduction wing = onlyStep(Technique::WxyzWing, position);
    EXPECT_EQ(wing.pivot, cells({"r1c1"}));
    EXPECT_EQ(wing.zone, cells({"r1c2", "r1c3"}));
    EXPECT_THAT(casesOf(prove(position, wing)),
                ElementsAre("2r1c1 -2r1c5 +1r1c5 -1r1c2", "3r1c1 -3r1c8 +1r1c8 -1r1c2",
                            "4r1c1 -4r2c2 +1r2c2 -1r1c2", "1r1c1 -1r1c2"));

    position.strike(candidate("1r1c1"));
    EXPECT_EQ(prove(position, onlyStep(Technique::WxyzWing, position)).cases.size(), 3U);
}

TEST(WxyzWing, TheGeneralFormSplitsOnItsPairAndCountsDigits)
{
    const Position position =
        diagram({{"r1c1", "234"}, {"r1c5", "123"}, {"r1c6", "123"}, {"r2c2", "14"}});
    const Deduction wing = onlyStep(Technique::WxyzWing, position);
    EXPECT_EQ(wing.strikes, candidates({"1r1c2", "1r1c3", "1r2c4", "1r2c5", "1r2c6"}));
    const Proof proof = prove(position, wing);
    EXPECT_THAT(casesOf(proof), ElementsAre("4r2c2 -4r1c1 -1r1c2 -1r1c3 -1r2c4 -1r2c5 -1r2c6",
                                            "1r2c2 -1r1c2 -1r1c3 -1r2c4 -1r2c5 -1r2c6"));
    EXPECT_EQ(std::get<DigitsUsedUp>(proof.cases[0].inferences.back().reason).cells,
              cells({"r1c1", "r1c5", "r1c6"}));
    EXPECT_THAT(recognise(Technique::WxyzWing, position, wing.cells), ElementsAre(wing));
}

TEST(WxyzWing, NearMissesAreNotWings)
{
    for (const Position& position : {
             // Two digits could be used twice.
             diagram({{"r1c1", "234"}, {"r1c5", "1234"}, {"r1c6", "123"}, {"r2c2", "14"}}),
             // Five digits.
             diagram({{"r1c1", "234"}, {"r1c5", "125"}, {"r1c6", "123"}, {"r2c2", "14"}}),
             // Three of the cells are a Y-Wing.
             diagram({{"r1c1", "24"}, {"r1c5", "12"}, {"r1c6", "123"}, {"r2c2", "14"}}),
             // Three houses.
             diagram({{"r1c1", "234"}, {"r1c5", "12"}, {"r5c1", "13"}, {"r2c2", "14"}}),
         }) {
        EXPECT_THAT(findAll(Technique::WxyzWing, position), IsEmpty()) << toLibraryLine(position);
    }
}

} // namespace
} // namespace wings
