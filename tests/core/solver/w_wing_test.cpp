#include "tests/core/solver/support.h"

namespace wings {
namespace {

Position twinsLinkedInRow9(std::initializer_list<std::string_view> places)
{
    Position position = diagram({{"r1c1", "12"}, {"r5c5", "12"}});
    confine(position, 1, House::row(8), places);
    return position;
}

TEST(WWing, SplitsOnTheLinkAndStrikesTheOtherDigit)
{
    const Position position = twinsLinkedInRow9({"r9c1", "r9c5"});
    const Deduction wing = onlyStep(Technique::WWing, position);
    EXPECT_EQ(wing.pivot, cells({"r9c1", "r9c5"}));
    EXPECT_EQ(wing.wings, cells({"r1c1", "r5c5"}));
    EXPECT_EQ(wing.houses, HouseSet{House::row(8)});
    const Proof proof = prove(position, wing);
    EXPECT_EQ(std::get<HouseSplit>(proof.split).house, House::row(8));
    EXPECT_THAT(casesOf(proof), ElementsAre("1r9c1 -1r1c1 +2r1c1 -2r1c5 -2r5c1",
                                            "1r9c5 -1r5c5 +2r5c5 -2r1c5 -2r5c1"));
    EXPECT_THAT(recognise(Technique::WWing, position, wing.cells), ElementsAre(wing));
}

TEST(WWing, NearMissesAreNotWings)
{
    EXPECT_THAT(findAll(Technique::WWing, twinsLinkedInRow9({"r9c1", "r9c5", "r9c9"})), IsEmpty());
    EXPECT_THAT(findAll(Technique::WWing, twinsLinkedInRow9({"r9c1", "r9c6"})), IsEmpty());

    Position unlike = twinsLinkedInRow9({"r9c1", "r9c5"});
    unlike.setCandidates(cell("r5c5"), digits("13"));
    EXPECT_THAT(findAll(Technique::WWing, unlike), IsEmpty());
}

TEST(WWing, ALinkInABoxIsNamedByItsLineOnlyIfThatHasNoThirdPlace)
{
    Position position = diagram({{"r1c1", "12"}, {"r5c2", "12"}});
    confine(position, 1, House::box(6), {"r9c1", "r9c2"});
    EXPECT_EQ(onlyStep(Technique::WWing, position).houses, HouseSet{House::box(6)});

    confine(position, 1, House::row(8), {"r9c1", "r9c2"});
    EXPECT_EQ(onlyStep(Technique::WWing, position).houses, HouseSet{House::row(8)});
}

TEST(WWing, StrikesALinkEndThatSeesBothWings)
{
    Position position = diagram({{"r1c1", "12"}, {"r2c5", "12"}});
    confine(position, 1, House::column(1), {"r2c2", "r3c2"});
    const Deduction wing = onlyStep(Technique::WWing, position);
    EXPECT_TRUE(wing.strikes.contains(candidate("2r2c2")));
    EXPECT_TRUE(wing.zone.containsAll(wing.strikes.cells()));
    EXPECT_EQ(prove(position, wing).cases.size(), 2U);
}

Position twinsAndRow3(std::initializer_list<std::string_view> places)
{
    Position position = diagram({{"r1c1", "12"}, {"r5c5", "12"}});
    confine(position, 1, House::row(2), places);
    return position;
}

TEST(GroupedWWing, HasACaseForEachTwin)
{
    const Position position = twinsAndRow3({"r3c2", "r3c3", "r3c5"});
    const Deduction wing = onlyStep(Technique::GroupedWWing, position);
    EXPECT_EQ(wing.pivot, cells({"r3c2", "r3c3", "r3c5"}));
    EXPECT_EQ(wing.strikes, candidates({"2r1c5", "2r5c1"}));
    const Proof proof = prove(position, wing);
    ASSERT_EQ(proof.cases.size(), 2U);
    EXPECT_EQ(proof.cases[0].suppositions(), candidates({"1r3c2", "1r3c3"}));
}

TEST(GroupedWWing, NeedsThreePlacesThatEachSeeATwin)
{
    for (const Position& position :
         {twinsAndRow3({"r3c2", "r3c5"}), twinsAndRow3({"r3c2", "r3c5", "r3c9"}),
          twinsAndRow3({"r3c1", "r3c2", "r3c3"})}) {
        EXPECT_THAT(findAll(Technique::GroupedWWing, position), IsEmpty());
    }
}

} // namespace
} // namespace wings
