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

Position quartetWith(std::string_view start, std::string_view last)
{
    return diagram(
        {{"r2c2", start}, {"r1c1", "123"}, {"r1c3", "1234"}, {"r1c4", "234"}, {"r1c5", last}});
}

TEST(VwxyzWing, StrikesItsOneLooseDigitFromWhatSeesEveryPlace)
{
    const Position position = quartetWith("15", "345");
    const Deduction wing = onlyStep(Technique::VwxyzWing, position);
    EXPECT_EQ(wing.pivot, cells({"r2c2"}));
    EXPECT_EQ(wing.strikes, candidates({"5r1c2", "5r2c4", "5r2c5", "5r2c6"}));
    EXPECT_TRUE(isProved(position, wing));
}

TEST(VwxyzWing, NearMissesAreNotWings)
{
    for (const Position& position :
         {quartetWith("25", "345"), quartetWith("15", "3456"), quartetWith("145", "345")}) {
        EXPECT_THAT(findAll(Technique::VwxyzWing, position), IsEmpty()) << toLibraryLine(position);
    }
}

} // namespace
} // namespace wings
