#include "tests/core/solver/support.h"

namespace wings {
namespace {

TEST(NakedSingle, PlacesTheLastCandidateOfACell)
{
    EXPECT_EQ(onlyStep(Technique::NakedSingle, diagram({{"r4c7", "6"}})).placement,
              candidate("6r4c7"));
    EXPECT_THAT(findAll(Technique::NakedSingle, diagram({{"r4c7", "67"}})), IsEmpty());
}

TEST(HiddenSingle, PlacesTheLastPlaceOfADigitAndNamesItsHouse)
{
    Position position;
    confine(position, 3, House::column(4), {"r2c5", "r8c5"});
    EXPECT_THAT(findAll(Technique::HiddenSingle, position), IsEmpty());

    position.strike(candidate("3r2c5"));
    const Deduction single = onlyStep(Technique::HiddenSingle, position);
    EXPECT_EQ(single.placement, candidate("3r8c5"));
    EXPECT_EQ(single.houses, HouseSet{House::column(4)});
}

TEST(HiddenSingle, InTwoHousesIsOneStepInTheBox)
{
    Position position;
    confine(position, 3, House::row(0), {"r1c1"});
    confine(position, 3, House::box(0), {"r1c1"});
    EXPECT_EQ(onlyStep(Technique::HiddenSingle, position).houses, HouseSet{House::box(0)});
}

TEST(Pointing, StrikesAlongTheLineOutsideTheBox)
{
    Position position;
    confine(position, 5, House::box(0), {"r2c1", "r2c3", "r3c3"});
    EXPECT_THAT(findAll(Technique::Pointing, position), IsEmpty());

    position.strike(candidate("5r3c3"));
    const Deduction step = onlyStep(Technique::Pointing, position);
    EXPECT_EQ(step.cells, cells({"r2c1", "r2c3"}));
    EXPECT_EQ(step.houses, HouseSet{House::box(0)});
    EXPECT_EQ(step.strikes, candidates({"5r2c4", "5r2c5", "5r2c6", "5r2c7", "5r2c8", "5r2c9"}));
    EXPECT_THAT(findAll(Technique::Claiming, position), IsEmpty());
}

TEST(Claiming, StrikesInTheBoxOutsideTheLine)
{
    Position position;
    confine(position, 5, House::column(8), {"r6c9", "r7c9", "r9c9"});
    EXPECT_THAT(findAll(Technique::Claiming, position), IsEmpty());

    position.strike(candidate("5r6c9"));
    const Deduction step = onlyStep(Technique::Claiming, position);
    EXPECT_EQ(step.houses, HouseSet{House::column(8)});
    EXPECT_EQ(step.strikes, candidates({"5r7c7", "5r7c8", "5r8c7", "5r8c8", "5r9c7", "5r9c8"}));

    apply(step, position);
    EXPECT_THAT(findAll(Technique::Claiming, position), IsEmpty());
}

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

TEST(XWing, InRowsStrikesDownItsColumns)
{
    Position position;
    confine(position, 7, House::row(1), {"r2c2", "r2c6"});
    confine(position, 7, House::row(4), {"r5c2", "r5c6", "r5c9"});
    EXPECT_THAT(findAll(Technique::XWing, position), IsEmpty());

    position.strike(candidate("7r5c9"));
    const Deduction step = onlyStep(Technique::XWing, position);
    EXPECT_EQ(step.cells, cells({"r2c2", "r2c6", "r5c2", "r5c6"}));
    EXPECT_EQ(step.houses, (HouseSet{House::row(1), House::row(4)}));
    const CellSet columns = House::column(1).cells() | House::column(5).cells();
    EXPECT_EQ(step.strikes, CandidateSet(Digit(7), columns - step.cells));
}

TEST(Swordfish, InColumnsStrikesAlongItsRows)
{
    Position position;
    confine(position, 7, House::column(0), {"r1c1", "r4c1"});
    confine(position, 7, House::column(3), {"r4c4", "r7c4"});
    confine(position, 7, House::column(6), {"r1c7", "r7c7", "r8c7"});
    EXPECT_THAT(findAll(Technique::Swordfish, position), IsEmpty());

    position.strike(candidate("7r8c7"));
    const Deduction step = onlyStep(Technique::Swordfish, position);
    EXPECT_EQ(step.strikes.size(), 18);
    EXPECT_TRUE(step.strikes.contains(candidate("7r4c9")));
    EXPECT_THAT(findAll(Technique::XWing, position), IsEmpty());
}

TEST(Jellyfish, NeedsFourLinesInFour)
{
    Position position;
    confine(position, 7, House::row(0), {"r1c1", "r1c4"});
    confine(position, 7, House::row(2), {"r3c4", "r3c7"});
    confine(position, 7, House::row(4), {"r5c2", "r5c7"});
    confine(position, 7, House::row(6), {"r7c1", "r7c2", "r7c9"});
    EXPECT_THAT(findAll(Technique::Jellyfish, position), IsEmpty());

    position.strike(candidate("7r7c9"));
    const Deduction step = onlyStep(Technique::Jellyfish, position);
    EXPECT_EQ(step.strikes.size(), 20);
    EXPECT_TRUE(step.strikes.contains(candidate("7r9c2")));
}

} // namespace
} // namespace wings
