#include "proof/checker.h"
#include "solve/fillings.h"
#include "tests/core/solver/support.h"

#include <stdexcept>

namespace wings {
namespace {

/// An empty grid with just the strong links of `names`, each in a cell or a house.
Position withLinks(std::initializer_list<std::string_view> names)
{
    Position position;
    for (const auto* name = names.begin(); name != names.end(); name += 2) {
        const Candidate a = candidate(name[0]);
        const Candidate b = candidate(name[1]);
        if (a.cell == b.cell) {
            position.setCandidates(a.cell, {a.digit, b.digit});
        } else {
            const CellSet ends{a.cell, b.cell};
            position.strike(CandidateSet(a.digit, sharedHouse(ends)->cells() - ends));
        }
    }
    return position;
}

ChainName nameFound(std::initializer_list<std::string_view> names)
{
    const Position position = withLinks(names);
    const Deduction chain = onlyStep(Technique::Chain, position);
    EXPECT_EQ(chain.chain.size(), names.size());
    EXPECT_EQ(prove(position, chain).cases.size(), 2U);
    return chain.chainName;
}

TEST(Chain, SplitsOnItsFirstLinkAndStrikesWhatSeesBothEnds)
{
    const Position position = withLinks({"1r1c4", "1r1c1", "1r5c1", "1r5c5"});
    const Deduction chain = onlyStep(Technique::Chain, position);
    EXPECT_EQ(chain.cells, cells({"r1c4", "r1c1", "r5c1", "r5c5"}));
    EXPECT_EQ(chain.strikes, candidates({"1r2c5", "1r3c5", "1r4c4", "1r6c4"}));
    EXPECT_TRUE((chain.pivot | chain.wings).empty());
    EXPECT_THAT(casesOf(prove(position, chain)),
                ElementsAre("1r1c4 -1r2c5 -1r3c5 -1r4c4 -1r6c4",
                            "1r1c1 -1r5c1 +1r5c5 -1r2c5 -1r3c5 -1r4c4 -1r6c4"));
}

TEST(Chain, WithDifferentDigitsAtItsEndsStrikesEachFromTheOthersCell)
{
    const Position position = withLinks({"1r5c9", "1r1c9", "1r1c1", "2r1c1", "2r9c1", "2r9c9"});
    EXPECT_THAT(findAll(Technique::Chain, withLinks({"1r5c9", "1r1c9", "1r1c1", "2r1c1"})),
                IsEmpty());
    const Deduction chain = onlyStep(Technique::Chain, position);
    EXPECT_EQ(chain.strikes, candidates({"2r5c9"}));
    EXPECT_EQ(chain.zone, cells({"r5c9"}));
}

TEST(Chain, LinksThatDoNotMeetMakeNone)
{
    EXPECT_THAT(findAll(Technique::Chain, withLinks({"1r1c4", "1r1c1", "1r5c2", "1r5c5"})),
                IsEmpty());
    EXPECT_THAT(findAll(Technique::Chain, Position()), IsEmpty());
}

TEST(Chain, BreaksAtTheFirstNodeThatDoesNotFollow)
{
    const Position position = withLinks({"1r1c4", "1r1c1", "1r5c1", "1r5c5"});
    const auto breakOf = [&](std::initializer_list<std::string_view> names, std::size_t from) {
        Chain chain;
        std::ranges::transform(names, std::back_inserter(chain), candidate);
        return firstBrokenLink(position, chain, from);
    };
    EXPECT_EQ(breakOf({"1r1c4", "1r1c1", "1r5c1", "1r5c5"}, 1), std::nullopt);
    EXPECT_EQ(breakOf({"1r1c4", "1r1c1", "1r5c5", "1r5c1"}, 1), 2U);
    EXPECT_EQ(breakOf({"1r2c1", "1r1c1", "1r5c1", "1r9c1"}, 1), 1U);
    EXPECT_EQ(breakOf({"1r2c1", "1r1c1", "1r5c1", "1r9c1"}, 2), 3U);
}

TEST(Chain, WithABrokenLinkIsNotProved)
{
    const Position position = withLinks({"1r1c4", "1r1c1", "1r5c1", "1r5c5"});
    Deduction step = onlyStep(Technique::Chain, position);
    step.chain[1] = candidate("1r9c9");
    EXPECT_FALSE(isProved(position, step));
    EXPECT_THROW(prove(position, step), std::logic_error);
}

TEST(Chain, OfOneDigitIsNamedByItsShape)
{
    EXPECT_EQ(nameFound({"1r1c4", "1r1c1", "1r5c1", "1r5c5"}), ChainName::Skyscraper);
    EXPECT_EQ(nameFound({"1r4c1", "1r1c1", "1r1c5", "1r5c5"}), ChainName::Skyscraper);
    EXPECT_EQ(nameFound({"1r1c8", "1r1c2", "1r2c1", "1r8c1"}), ChainName::TwoStringKite);
    EXPECT_EQ(nameFound({"1r1c8", "1r1c1", "1r4c1", "1r5c3"}), ChainName::TurbotFish);
    EXPECT_EQ(nameFound({"1r1c9", "1r1c1", "1r5c1", "1r5c5", "1r9c5", "1r9c8"}), ChainName::XChain);
}

TEST(Chain, OfThreeLinksIsTheWingThatItsDigitsMake)
{
    const auto wingOf = [](std::initializer_list<std::string_view> names) {
        const Position position = withLinks(names);
        const Proof proof = prove(position, onlyStep(Technique::Chain, position));
        return nameProof(position, proof).value().technique;
    };
    EXPECT_EQ(wingOf({"1r1c1", "2r1c1", "2r1c5", "2r5c5", "1r5c5", "1r5c9"}), Technique::MWing);
    EXPECT_EQ(wingOf({"1r5c9", "1r1c9", "1r1c1", "2r1c1", "2r9c1", "2r9c9"}), Technique::SWing);
    EXPECT_EQ(wingOf({"1r1c1", "1r1c5", "2r1c5", "2r5c5", "3r5c5", "3r5c1"}), Technique::LWing);
    EXPECT_EQ(wingOf({"1r1c1", "2r1c1", "2r1c5", "3r1c5", "3r5c5", "3r5c1"}), Technique::HWing);
    EXPECT_EQ(wingOf({"1r1c1", "2r1c1", "2r1c5", "2r5c5", "3r5c5", "3r5c1"}), Technique::HWing);
}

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
