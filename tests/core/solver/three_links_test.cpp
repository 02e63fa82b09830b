#include "tests/core/solver/support.h"

namespace wings {
namespace {

using enum Technique;

/// r1c1 {1,2}, the 2s of row 5, and the places for `last` in column 5.
Position cellHouseHouse(int last, std::string_view end)
{
    Position position = diagram({{"r1c1", "12"}});
    confine(position, 2, House::row(4), {"r5c1", "r5c5"});
    confine(position, last, House::column(4), {"r5c5", end});
    return position;
}

TEST(ThreeLinks, AnMWingStrikesWhatSeesBothEnds)
{
    const Position position = cellHouseHouse(1, "r9c5");
    const Deduction wing = onlyStep(MWing, position);
    EXPECT_EQ(wing.wings, cells({"r1c1", "r9c5"}));
    EXPECT_EQ(wing.zone, cells({"r1c5", "r9c1"}));
    EXPECT_THAT(casesOf(prove(position, wing)),
                ElementsAre("1r1c1 -1r9c1", "2r1c1 -2r5c1 +2r5c5 -1r5c5 +1r9c5 -1r9c1"));
}

TEST(ThreeLinks, DifferentEndsStrikeOnlyIfTheySeeEachOther)
{
    const Deduction wing = onlyStep(HWing, cellHouseHouse(3, "r1c5"));
    EXPECT_EQ(wing.strikes, candidates({"1r1c5"}));
    EXPECT_TRUE(wing.zone.empty());

    const Position apart = cellHouseHouse(3, "r9c5");
    EXPECT_THAT(findAll(HWing, apart), IsEmpty());
    EXPECT_EQ(recognise(HWing, apart, cells({"r1c1", "r5c1", "r5c5", "r9c5"})).size(), 1U);
}

TEST(ThreeLinks, TheMiddleOfAnHWingMayBeACell)
{
    Position position = diagram({{"r1c1", "12"}, {"r5c1", "23"}});
    confine(position, 3, House::column(4), {"r1c5", "r5c5"});
    EXPECT_EQ(onlyStep(HWing, position).strikes, candidates({"1r1c5"}));
}

TEST(ThreeLinks, EachEndOfAnSWingLosesTheOthersDigit)
{
    Position position = diagram({{"r5c5", "12"}});
    confine(position, 1, House::column(0), {"r1c1", "r5c1"});
    confine(position, 2, House::column(8), {"r1c9", "r5c9"});
    EXPECT_EQ(onlyStep(SWing, position).strikes, candidates({"2r1c1", "1r1c9"}));
}

TEST(ThreeLinks, AnLWingNeedsNoTwoCandidateCell)
{
    Position position;
    confine(position, 1, House::column(0), {"r1c1", "r5c1"});
    confine(position, 2, House::row(4), {"r5c1", "r5c5"});
    confine(position, 3, House::column(4), {"r1c5", "r5c5"});
    EXPECT_EQ(onlyStep(LWing, position).strikes, candidates({"3r1c1", "1r1c5"}));
}

TEST(ThreeLinks, ARingStrikesAtEveryJoin)
{
    const Position position = mWingRing();
    const Deduction ring = onlyStep(MWing, position);
    EXPECT_TRUE(ring.isRing());
    EXPECT_EQ(ring.strikes,
              position.candidatesIn(House::row(0).cells() - ring.cells, digits("1")) |
                  position.candidatesIn(House::column(0).cells() - ring.cells, digits("2")) |
                  position.candidatesIn(cells({"r5c5"}), digits("3456789")));
    EXPECT_TRUE(isProved(position, ring));
}

TEST(ThreeLinks, NearMissesAreNotWings)
{
    Position thirdCandidate = cellHouseHouse(1, "r9c5");
    thirdCandidate.setCandidates(cell("r1c1"), digits("123"));
    EXPECT_THAT(findAll(MWing, thirdCandidate), IsEmpty());

    Position thirdPlace = cellHouseHouse(1, "r9c5");
    thirdPlace.setCandidates(cell("r5c9"), allDigits);
    EXPECT_THAT(findAll(MWing, thirdPlace), IsEmpty());
}

TEST(ThreeLinks, OnTheSolvingPathItComesBeforeAnyChain)
{
    const Position position = cellHouseHouse(3, "r1c5");
    EXPECT_THAT(findWings(position), IsEmpty());
    const Deduction step = nextStep(position).value();
    EXPECT_EQ(step.technique, HWing);
}

} // namespace
} // namespace wings
