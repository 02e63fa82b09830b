#include "proof/checker.h"
#include "solve/easiest.h"
#include "solve/solutions.h"
#include "tests/core/solver/support.h"

#include <rapidcheck/gtest.h>

namespace wings {
namespace {

/// If r1c1 is 1, two cells are forced, and only together do they make r5c5 a 4.
Position branchingNet()
{
    return diagram(
        {{"r1c1", "19"}, {"r1c5", "12"}, {"r5c1", "13"}, {"r5c5", "234"}, {"r9c1", "49"}});
}

TEST(Net, ACaseUsesAllThatItHasLearntAndKeepsOnlyWhatTheStrikeNeeds)
{
    const Position position = branchingNet();
    const Deduction net = stepAgainst(position, candidate("4r9c5")).value();
    EXPECT_EQ(net.technique, Technique::Net);
    EXPECT_EQ(net.strikes, candidates({"4r9c5"}));
    EXPECT_EQ(net.cells - cell("r9c5"), cells({"r1c1", "r1c5", "r5c1", "r5c5", "r9c1"}));
    EXPECT_EQ(sizeOf(prove(position, net)), 11);
}

TEST(Net, TheCheckerWantsAContradictionToLeaveNoOption)
{
    const Position position = diagram({{"r1c1", "123"}, {"r1c2", "14"}, {"r1c3", "14"}});
    const Candidate one = candidate("1r1c1");
    const Candidate four = candidate("4r1c2");
    Proof proof{CellSplit{one.cell},
                {{one,
                  {{candidate("1r1c2"), SeesTrue{one, House::row(0)}},
                   {four, LastInCell{}},
                   {candidate("1r1c3"), SeesTrue{one, House::row(0)}},
                   {candidate("4r1c3"), SeesTrue{four, House::row(0)}}},
                  {},
                  CellSplit{cell("r1c3")}},
                 {candidate("2r1c1"), {}, candidates({"3r1c1"})}},
                {one}};
    EXPECT_EQ(check(position, proof), ProofCheck::Sound);
    proof.cases[0].inferences.pop_back();
    EXPECT_EQ(check(position, proof), ProofCheck::StrikeNotRuledOut);

    Position filled = position;
    filled.place(candidate("9r9c9"));
    proof.cases[0].contradiction = CellSplit{cell("r9c9")};
    EXPECT_EQ(check(filled, proof), ProofCheck::StrikeNotRuledOut);
}

bool failsBySingles(Position position, Candidate supposed)
{
    position.place(supposed);
    return !solvingPath(position, Technique::HiddenSingle).end.cellsOfSize(0).empty();
}

RC_GTEST_PROP(AskWhy, ProvesWhatSinglesRefuteAndNeverTheTruth, (std::uint64_t seed))
{
    Random random(seed);
    const Position position = random.chance(0.3) ? randomPuzzle(random).puzzle
                                                 : stallBeyond(Technique::Jellyfish, seed % 10000);
    const Candidate asked = random.pick(position.candidatesIn(allCells).list());
    const std::optional<Deduction> step = stepAgainst(position, asked);
    RC_ASSERT(!(step && uniqueSolution(position)->values().contains(asked)));
    if (failsBySingles(position, asked)) {
        const Proof proof = proofAgainst(position, step.value(), asked).value();
        RC_ASSERT(proof.strikes == CandidateSet{asked});
        RC_ASSERT(check(position, proof) == ProofCheck::Sound);
    }
}

} // namespace
} // namespace wings
