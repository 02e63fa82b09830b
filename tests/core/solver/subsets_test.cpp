#include "tests/core/solver/support.h"

namespace wings {
namespace {

/// Digit n in cells n and n + 1 of a ring, so that no smaller subset hides in it.
struct SubsetRing {
    Technique naked;
    Technique hidden;
    std::vector<std::string_view> marks;
};

class Subsets : public testing::TestWithParam<int> {
protected:
    SubsetRing ring = std::array{
        SubsetRing{Technique::NakedPair, Technique::HiddenPair, {"12", "12"}},
        SubsetRing{Technique::NakedTriple, Technique::HiddenTriple, {"12", "23", "13"}},
        SubsetRing{Technique::NakedQuad, Technique::HiddenQuad, {"12", "23", "34", "14"}},
    }[GetParam() - 2];

    /// The ring, spread along the first row.
    CandidateSet ringMarks() const
    {
        CandidateSet marks;
        for (int at = 0; at < GetParam(); ++at) {
            for (const Digit digit : digits(ring.marks[at])) {
                marks.insert({Cell::at(0, (4 * at) % 9), digit});
            }
        }
        return marks;
    }

    static CandidateSet block(DigitSet some, CellSet where)
    {
        CandidateSet marks;
        for (const Digit digit : some) {
            marks.insert(digit, where);
        }
        return marks;
    }
};

TEST_P(Subsets, NakedOneTakesItsDigitsFromTheRestOfTheHouse)
{
    const CandidateSet marks = ringMarks();
    Position position;
    position.strike(block(allDigits, marks.cells()) - marks - candidates({"9r1c1"}));
    EXPECT_THAT(findAll(ring.naked, position), IsEmpty());

    position.strike(candidate("9r1c1"));
    const Deduction step = onlyStep(ring.naked, position);
    EXPECT_EQ(step.cells, marks.cells());
    EXPECT_EQ(step.digits, marks.digits());
    EXPECT_EQ(step.houses, HouseSet{House::row(0)});
    EXPECT_EQ(step.strikes, block(marks.digits(), House::row(0).cells() - marks.cells()));
}

TEST_P(Subsets, HiddenOneTakesOtherDigitsFromItsCells)
{
    const CandidateSet marks = ringMarks();
    Position position;
    position.strike(block(marks.digits(), House::row(0).cells()) - marks - candidates({"1r1c2"}));
    EXPECT_THAT(findAll(ring.hidden, position), IsEmpty());

    position.strike(candidate("1r1c2"));
    const Deduction step = onlyStep(ring.hidden, position);
    EXPECT_EQ(step.cells, marks.cells());
    EXPECT_EQ(step.digits, marks.digits());
    EXPECT_EQ(step.strikes, block(allDigits - marks.digits(), marks.cells()));
}

INSTANTIATE_TEST_SUITE_P(OfSize, Subsets, testing::Values(2, 3, 4));

} // namespace
} // namespace wings
