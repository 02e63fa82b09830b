#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(XyChain, RunsLinkByLinkFromOneEndToTheOther)
{
    const Position position =
        diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "34"}, {"r5c9", "14"}});
    const Deduction chain = onlyStep(Technique::XyChain, position);
    EXPECT_EQ(chain.wings, cells({"r1c1", "r5c9"}));
    EXPECT_EQ(chain.pivot, cells({"r1c5", "r5c5"}));
    EXPECT_EQ(chain.chainName, ChainName::None);
    EXPECT_THAT(casesOf(prove(position, chain)),
                ElementsAre("1r1c1 -1r1c9 -1r5c1",
                            "2r1c1 -2r1c5 +3r1c5 -3r5c5 +4r5c5 -4r5c9 +1r5c9 -1r1c9 -1r5c1"));
    EXPECT_THAT(recognise(Technique::XyChain, position, chain.cells), ElementsAre(chain));
}

TEST(XyChain, NearMissesAreNotChains)
{
    for (const Position& position : {
             // A link unseen, ends that share no digit, a third candidate, and only a Y-Wing.
             diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c6", "34"}, {"r5c9", "14"}}),
             diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "34"}, {"r5c9", "45"}}),
             diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "345"}, {"r5c9", "14"}}),
             diagram({{"r1c1", "12"}, {"r1c5", "23"}, {"r5c5", "13"}}),
         }) {
        EXPECT_THAT(findAll(Technique::XyChain, position), IsEmpty()) << toLibraryLine(position);
    }
}

TEST(XyChain, ARemotePairIsOneStepWithBothDigits)
{
    const Position position =
        diagram({{"r1c1", "12"}, {"r1c5", "12"}, {"r5c5", "12"}, {"r5c9", "12"}, {"r5c1", "789"}});
    const Deduction pair = onlyStep(Technique::XyChain, position);
    EXPECT_EQ(pair.chainName, ChainName::RemotePair);
    EXPECT_EQ(pair.digits, digits("12"));
    EXPECT_THAT(casesOf(prove(position, pair)),
                ElementsAre("1r1c1 -1r1c5 +2r1c5 -2r5c5 +1r5c5 -1r5c9 +2r5c9 -1r1c9 -2r1c9",
                            "2r1c1 -2r1c5 +1r1c5 -1r5c5 +2r5c5 -2r5c9 +1r5c9 -1r1c9 -2r1c9"));
}

TEST(XyChain, LikePairsOfOddLengthAreNoChain)
{
    const Position position =
        diagram({{"r1c1", "12"}, {"r1c5", "12"}, {"r5c5", "12"}, {"r5c9", "12"}, {"r9c9", "12"}});
    EXPECT_THAT(recognise(Technique::XyChain, position, position.cellsOfSize(2)), IsEmpty());
}

TEST(XyChain, OfTwoWaysBetweenTheSameEndsOnlyTheShorterIsFound)
{
    const Position position = diagram({{"r1c1", "12"},
                                       {"r1c5", "23"},
                                       {"r5c5", "34"},
                                       {"r5c9", "14"},
                                       {"r8c1", "25"},
                                       {"r8c6", "56"},
                                       {"r9c4", "67"},
                                       {"r9c9", "47"}});
    std::vector<CellSet> ways;
    for (const Deduction& chain : findAll(Technique::XyChain, position)) {
        if (chain.wings == cells({"r1c1", "r5c9"})) {
            ways.push_back(chain.pivot);
        }
    }
    EXPECT_THAT(ways, ElementsAre(cells({"r1c5", "r5c5"})));
    const CellSet longWay = position.cellsOfSize(2) - cells({"r1c5", "r5c5"});
    EXPECT_EQ(recognise(Technique::XyChain, position, longWay).size(), 1U);
}

TEST(XyChain, AGridOfNothingButPairsGivesChainsOfDistinctCells)
{
    Position position;
    Random random(1);
    for (const Cell each : allCells) {
        position.setCandidates(each, digits("123") - Digit(1 + random.below(3)));
    }
    const std::vector<Deduction> chains = findAll(Technique::XyChain, position);
    ASSERT_FALSE(chains.empty());
    for (const Deduction& chain : chains) {
        ASSERT_EQ(std::ssize(chain.chain), 2 * chain.cells.size());
    }
}

} // namespace
} // namespace wings
