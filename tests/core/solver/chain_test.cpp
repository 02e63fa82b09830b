#include "solve/smallest_proof.h"
#include "tests/core/solver/support.h"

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

} // namespace
} // namespace wings
