#include "tests/core/solver/support.h"

namespace wings {
namespace {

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
