#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(WxyzRing, EveryDigitStrikes)
{
    const Position position =
        diagram({{"r2c1", "12"}, {"r1c2", "134"}, {"r1c3", "234"}, {"r1c9", "34"}});
    const Deduction ring = onlyStep(Technique::WxyzRing, position);
    EXPECT_EQ(ring.pivot, cells({"r2c1"}));
    EXPECT_EQ(ring.strikes,
              position.candidatesIn(House::box(0).cells() - ring.cells, digits("12")) |
                  position.candidatesIn(House::row(0).cells() - ring.cells, digits("34")));
    EXPECT_TRUE(isProved(position, ring));
    EXPECT_THAT(findWings(position), IsEmpty());
}

TEST(WxyzRing, NearMissesAreNotRings)
{
    for (const Position& position :
         {diagram({{"r2c1", "12"}, {"r1c2", "134"}, {"r1c3", "234"}, {"r1c9", "134"}}),
          diagram({{"r2c1", "12"}, {"r1c2", "134"}, {"r1c3", "234"}, {"r1c9", "35"}}),
          diagram({{"r2c1", "12"}, {"r1c2", "12"}, {"r1c3", "234"}, {"r1c9", "34"}})}) {
        EXPECT_THAT(findAll(Technique::WxyzRing, position), IsEmpty()) << toLibraryLine(position);
    }
}

} // namespace
} // namespace wings
