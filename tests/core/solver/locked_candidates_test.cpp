#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(Pointing, StrikesAlongTheLineOutsideTheBox)
{
    Position position;
    confine(position, 5, House::box(0), {"r2c1", "r2c3", "r3c3"});
    EXPECT_THAT(findAll(Technique::Pointing, position), IsEmpty());

    position.strike(candidate("5r3c3"));
    const Deduction step = onlyStep(Technique::Pointing, position);
    EXPECT_EQ(step.cells, cells({"r2c1", "r2c3"}));
    EXPECT_EQ(step.houses, HouseSet{House::box(0)});
    EXPECT_EQ(step.strikes, candidates({"5r2c4", "5r2c5", "5r2c6", "5r2c7", "5r2c8", "5r2c9"}));
    EXPECT_THAT(findAll(Technique::Claiming, position), IsEmpty());
}

TEST(Claiming, StrikesInTheBoxOutsideTheLine)
{
    Position position;
    confine(position, 5, House::column(8), {"r6c9", "r7c9", "r9c9"});
    EXPECT_THAT(findAll(Technique::Claiming, position), IsEmpty());

    position.strike(candidate("5r6c9"));
    const Deduction step = onlyStep(Technique::Claiming, position);
    EXPECT_EQ(step.houses, HouseSet{House::column(8)});
    EXPECT_EQ(step.strikes, candidates({"5r7c7", "5r7c8", "5r8c7", "5r8c8", "5r9c7", "5r9c8"}));

    apply(step, position);
    EXPECT_THAT(findAll(Technique::Claiming, position), IsEmpty());
}

} // namespace
} // namespace wings
