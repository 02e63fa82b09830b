#include "solve/uniqueness.h"

#include "solve/solutions.h"
#include "tests/core/solver/support.h"

#include <map>

namespace wings {
namespace {

using ArgumentKind = UniquenessArgument::Kind;

Position rectangleUnder(std::string_view left, std::string_view right)
{
    return diagram({{"r1c1", "12"}, {"r1c2", "12"}, {"r4c1", left}, {"r4c2", right}});
}

UniquenessArgument onlyShape(const Position& position)
{
    const std::vector<UniquenessArgument> shapes = uniquenessShapes(position);
    EXPECT_EQ(shapes.size(), 1U);
    return shapes.at(0);
}

TEST(Uniqueness, Type1StrikesThePairFromTheOddCorner)
{
    const UniquenessArgument found = onlyShape(rectangleUnder("12", "1234"));
    EXPECT_EQ(found.kind, ArgumentKind::RectangleType1);
    EXPECT_EQ(found.cells, cells({"r1c1", "r1c2", "r4c1", "r4c2"}));
    EXPECT_EQ(found.strikes, candidates({"1r4c2", "2r4c2"}));
    EXPECT_EQ(onlyShape(rectangleUnder("12", "234")).strikes, candidates({"2r4c2"}));
}

TEST(Uniqueness, Type2StrikesTheExtraDigitFromAllThatSeeTheRoof)
{
    const UniquenessArgument found = onlyShape(rectangleUnder("123", "123"));
    EXPECT_EQ(found.kind, ArgumentKind::RectangleType2);
    EXPECT_EQ(found.strikes, CandidateSet(Digit(3), commonPeers(cells({"r4c1", "r4c2"}))));
}

TEST(Uniqueness, Type4NeedsALinkInTheRoof)
{
    Position position = rectangleUnder("123", "124");
    EXPECT_THAT(uniquenessShapes(position), IsEmpty());
    confine(position, 1, House::row(3), {"r4c1", "r4c2"});
    EXPECT_EQ(onlyShape(position).kind, ArgumentKind::RectangleType4);
    EXPECT_EQ(onlyShape(position).strikes, candidates({"2r4c1", "2r4c2"}));
}

TEST(Uniqueness, ARectangleIsFourEmptyCellsInTwoBoxes)
{
    EXPECT_THAT(uniquenessShapes(
                    diagram({{"r1c1", "12"}, {"r1c5", "12"}, {"r5c1", "12"}, {"r5c5", "123"}})),
                IsEmpty());
    Position given = rectangleUnder("12", "123");
    given.give(candidate("1r1c1"));
    EXPECT_THAT(uniquenessShapes(given), IsEmpty());
}

TEST(Uniqueness, IsNoArgumentWhereThereAreSeveralSolutions)
{
    EXPECT_THAT(uniquenessArguments(rectangleUnder("12", "123")), IsEmpty());
}

TEST(Uniqueness, EveryKindTurnsUpAndNoneStrikesADigitOfAnySolution)
{
    std::map<ArgumentKind, int> met;
    const auto expectTrue = [&](const Position& position) {
        for (const UniquenessArgument& argument : uniquenessArguments(position)) {
            ++met[argument.kind];
            for (const Position& solution : solutions(position)) {
                EXPECT_TRUE((argument.strikes & solution.values()).empty())
                    << toLibraryLine(position);
            }
        }
    };
    for (std::uint64_t number = 0; number < 600; ++number) {
        Position puzzle = puzzleNumber(number).puzzle;
        const Position stall = summarise(puzzle, Technique::Jellyfish).end;
        expectTrue(stall);
        for (const UniquenessArgument& argument : uniquenessArguments(stall)) {
            Position halfMade = stall;
            halfMade.strike(argument.strikes.list().front());
            expectTrue(halfMade);
            EXPECT_TRUE(argument.strikes.size() == 1 || !uniquenessArguments(halfMade).empty());
        }
        puzzle.erase(puzzle.givens().first());
        expectTrue(summarise(puzzle, Technique::Jellyfish).end);
    }
    EXPECT_EQ(met.size(), 4U);
}

} // namespace
} // namespace wings
