#include "proof/checker.h"
#include "tests/core/solver/support.h"

#include <stdexcept>

namespace wings {
namespace {

class Checker : public testing::Test {
protected:
    Position position = diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}});
    Proof proof = prove(position, onlyStep(Technique::YWing, position));
};

TEST_F(Checker, WantsACaseForEveryCandidateOfTheSplit)
{
    EXPECT_EQ(check(position, proof), ProofCheck::Sound);
    position.setCandidates(cell("r1c1"), digits("124"));
    EXPECT_EQ(check(position, proof), ProofCheck::SplitNotExhaustive);
}

TEST_F(Checker, TurnsDownASplitWithNoCases)
{
    position.place(candidate("1r1c1"));
    proof.cases.clear();
    EXPECT_EQ(check(position, proof), ProofCheck::SplitNotExhaustive);
}

TEST_F(Checker, WantsTheRightHouseAndNoOtherCandidateLeft)
{
    Proof misnamed = proof;
    std::get<SeesTrue>(misnamed.cases[0].inferences[0].reason).house = House::box(0);
    EXPECT_EQ(check(position, misnamed), ProofCheck::InferenceDoesNotFollow);

    position.setCandidates(cell("r1c5"), digits("134"));
    EXPECT_EQ(check(position, proof), ProofCheck::InferenceDoesNotFollow);
}

TEST_F(Checker, WantsEveryStrikeRuledOutInEveryCase)
{
    proof.strikes.insert(candidate("3r1c9"));
    proof.cases[0].inferences.push_back(
        {candidate("3r1c9"), SeesTrue{candidate("3r1c5"), House::row(0)}});
    EXPECT_EQ(check(position, proof), ProofCheck::StrikeNotRuledOut);
}

TEST_F(Checker, CountsDigitsOnlyWhereNoOtherCanBeUsedTwice)
{
    const auto verdict = [](std::string_view second) {
        const Position pairs = diagram({{"r9c9", "1"}, {"r1c1", "12"}, {second, "12"}});
        const Inference counted{candidate("1r1c3"), DigitsUsedUp{cells({"r1c1", second})}};
        return check(
            pairs,
            {CellSplit{cell("r9c9")}, {{candidate("1r9c9"), {counted}}}, candidates({"1r1c3"})});
    };
    EXPECT_EQ(verdict("r1c5"), ProofCheck::Sound);
    EXPECT_EQ(verdict("r5c3"), ProofCheck::InferenceDoesNotFollow);
}

TEST_F(Checker, StandsBetweenAFalseDeductionAndTheLearner)
{
    Deduction wing = onlyStep(Technique::YWing, position);
    wing.strikes.insert(candidate("3r9c9"));
    EXPECT_THROW(prove(position, wing), std::logic_error);
}

} // namespace
} // namespace wings
