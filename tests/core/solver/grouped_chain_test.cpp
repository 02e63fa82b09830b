#include "proof/checker.h"
#include "tests/core/solver/support.h"

namespace wings {
namespace {

using Places = std::initializer_list<std::string_view>;

/// An empty grid in which the 1 has only these places in two houses.
Position withTwoHouses(House first, Places inFirst, House second, Places inSecond)
{
    Position position;
    confine(position, 1, first, inFirst);
    confine(position, 1, second, inSecond);
    return position;
}

Position emptyRectangle()
{
    return withTwoHouses(House::row(1), {"r2c1", "r2c5"}, House::box(3),
                         {"r4c1", "r5c1", "r5c2", "r5c3"});
}

TEST(GroupedChain, NamesAnEmptyRectangleAndSplitsOnItsPlainLink)
{
    const Position position = emptyRectangle();
    const Deduction chain = onlyStep(Technique::GroupedChain, position);
    EXPECT_EQ(chain.chainName, ChainName::EmptyRectangle);
    EXPECT_EQ(chain.strikes, candidates({"1r5c5"}));
    const Proof proof = prove(position, chain);
    EXPECT_EQ(proof.split, Split(HouseSplit{House::row(1), Digit(1)}));
    EXPECT_THAT(casesOf(proof), ElementsAre("1r2c5 -1r5c5", "1r2c1 -1r4c1 -1r5c5"));
}

TEST(GroupedChain, NamesTheFinnedAndSashimiXWingAndTheGroupedKite)
{
    const auto withFins = [](Places fins) {
        return onlyStep(Technique::GroupedChain,
                        withTwoHouses(House::row(0), {"r1c1", "r1c5"}, House::row(4), fins));
    };
    const Deduction finned = withFins({"r5c1", "r5c4", "r5c5"});
    EXPECT_EQ(finned.chainName, ChainName::FinnedXWing);
    EXPECT_EQ(finned.strikes, candidates({"1r4c5", "1r6c5"}));
    EXPECT_EQ(withFins({"r5c1", "r5c4", "r5c6"}).chainName, ChainName::SashimiXWing);

    const Deduction kite = onlyStep(Technique::GroupedChain,
                                    withTwoHouses(House::row(0), {"r1c2", "r1c3", "r1c8"},
                                                  House::column(0), {"r2c1", "r3c1", "r8c1"}));
    EXPECT_EQ(kite.chainName, ChainName::GroupedKite);
    EXPECT_EQ(kite.strikes, candidates({"1r8c8"}));
}

TEST(GroupedChain, APlaceOutsideBothGroupsSpoilsIt)
{
    EXPECT_THAT(findAll(Technique::GroupedChain,
                        withTwoHouses(House::row(1), {"r2c1", "r2c5"}, House::box(3),
                                      {"r4c1", "r5c2", "r5c3", "r6c2"})),
                IsEmpty());
}

TEST(GroupedChain, ACaseThatSupposesAGroupMayNotTakeOneOfItsPlacesForTrue)
{
    const Position position = emptyRectangle();
    const Candidate first = candidate("1r5c2");
    const Case inRow{
        first, {{candidate("1r9c2"), SeesTrue{first, House::column(1)}}}, candidates({"1r5c3"})};
    const Case inColumn{candidate("1r4c1"), {}, candidates({"1r5c1"})};
    EXPECT_EQ(
        check(position,
              {HouseSplit{House::box(3), Digit(1)}, {inRow, inColumn}, candidates({"1r9c2"})}),
        ProofCheck::InferenceDoesNotFollow);
}

} // namespace
} // namespace wings
