#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(XWing, InRowsStrikesDownItsColumns)
{
    Position position;
    confine(position, 7, House::row(1), {"r2c2", "r2c6"});
    confine(position, 7, House::row(4), {"r5c2", "r5c6", "r5c9"});
    EXPECT_THAT(findAll(Technique::XWing, position), IsEmpty());

    position.strike(candidate("7r5c9"));
    const Deduction step = onlyStep(Technique::XWing, position);
    EXPECT_EQ(step.cells, cells({"r2c2", "r2c6", "r5c2", "r5c6"}));
    EXPECT_EQ(step.houses, (HouseSet{House::row(1), House::row(4)}));
    const CellSet columns = House::column(1).cells() | House::column(5).cells();
    EXPECT_EQ(step.strikes, CandidateSet(Digit(7), columns - step.cells));
}

TEST(Swordfish, InColumnsStrikesAlongItsRows)
{
    Position position;
    confine(position, 7, House::column(0), {"r1c1", "r4c1"});
    confine(position, 7, House::column(3), {"r4c4", "r7c4"});
    confine(position, 7, House::column(6), {"r1c7", "r7c7", "r8c7"});
    EXPECT_THAT(findAll(Technique::Swordfish, position), IsEmpty());

    position.strike(candidate("7r8c7"));
    const Deduction step = onlyStep(Technique::Swordfish, position);
    EXPECT_EQ(step.strikes.size(), 18);
    EXPECT_TRUE(step.strikes.contains(candidate("7r4c9")));
    EXPECT_THAT(findAll(Technique::XWing, position), IsEmpty());
}

TEST(Jellyfish, NeedsFourLinesInFour)
{
    Position position;
    confine(position, 7, House::row(0), {"r1c1", "r1c4"});
    confine(position, 7, House::row(2), {"r3c4", "r3c7"});
    confine(position, 7, House::row(4), {"r5c2", "r5c7"});
    confine(position, 7, House::row(6), {"r7c1", "r7c2", "r7c9"});
    EXPECT_THAT(findAll(Technique::Jellyfish, position), IsEmpty());

    position.strike(candidate("7r7c9"));
    const Deduction step = onlyStep(Technique::Jellyfish, position);
    EXPECT_EQ(step.strikes.size(), 20);
    EXPECT_TRUE(step.strikes.contains(candidate("7r9c2")));
}

} // namespace
} // namespace wings
