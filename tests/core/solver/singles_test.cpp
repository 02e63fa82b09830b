#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(NakedSingle, PlacesTheLastCandidateOfACell)
{
    EXPECT_EQ(onlyStep(Technique::NakedSingle, diagram({{"r4c7", "6"}})).placement,
              candidate("6r4c7"));
    EXPECT_THAT(findAll(Technique::NakedSingle, diagram({{"r4c7", "67"}})), IsEmpty());
}

TEST(HiddenSingle, PlacesTheLastPlaceOfADigitAndNamesItsHouse)
{
    Position position;
    confine(position, 3, House::column(4), {"r2c5", "r8c5"});
    EXPECT_THAT(findAll(Technique::HiddenSingle, position), IsEmpty());

    position.strike(candidate("3r2c5"));
    const Deduction single = onlyStep(Technique::HiddenSingle, position);
    EXPECT_EQ(single.placement, candidate("3r8c5"));
    EXPECT_EQ(single.houses, HouseSet{House::column(4)});
}

TEST(HiddenSingle, InTwoHousesIsOneStepInTheBox)
{
    Position position;
    confine(position, 3, House::row(0), {"r1c1"});
    confine(position, 3, House::box(0), {"r1c1"});
    EXPECT_EQ(onlyStep(Technique::HiddenSingle, position).houses, HouseSet{House::box(0)});
}

} // namespace
} // namespace wings
