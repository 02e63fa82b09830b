#include "solve/solutions.h"
#include "tests/core/solver/hard_grids.h"
#include "tests/core/solver/support.h"

#include <algorithm>

namespace wings {
namespace {

TEST(Solutions, RespectTheMarksAndKeepTheGivens)
{
    auto [puzzle, solution] = puzzleNumber(0);
    const Position solved = uniqueSolution(puzzle).value();
    EXPECT_EQ(toLine(solved), toLine(solution));
    EXPECT_EQ(solved.givens(), puzzle.givens());

    const Cell empty = puzzle.emptyCells().last();
    puzzle.strike(Candidate{empty, *solution.valueAt(empty)});
    EXPECT_EQ(countSolutions(puzzle), 0);
}

TEST(Solutions, AreCountedNoFurtherThanAsked)
{
    EXPECT_EQ(countSolutions(Position(), 50), 50);
    EXPECT_EQ(solutions(Position(), 3).size(), 3U);
    EXPECT_EQ(countSolutions(Position(), 0), 0);
    EXPECT_EQ(uniqueSolution(Position()), std::nullopt);
}

TEST(Solutions, ADuplicateInAnyHouseLeavesNone)
{
    for (const std::string_view twin : {"5r1c9", "5r9c1", "5r2c2"}) {
        Position position;
        position.give(candidate("5r1c1"));
        position.give(candidate(twin));
        EXPECT_EQ(countSolutions(position), 0) << twin;
    }
    std::string full = toLine(puzzleNumber(0).solution);
    EXPECT_EQ(countSolutions(fromLine(full)), 1);
    std::swap(full[0], full[1]);
    EXPECT_EQ(countSolutions(fromLine(full)), 0);
}

TEST(Solutions, ANearlyEmptyGridWithNoneIsRefuted)
{
    for (const std::string_view line : gridsHardToRefute) {
        EXPECT_EQ(countSolutions(fromLine(line)), 0) << line;
    }
}

/// Plain backtracking, which shares nothing with the real search.
int countSlowly(const Position& position)
{
    if (position.isFull()) {
        return 1;
    }
    const CellSet empty = position.emptyCells();
    const Cell next = *std::ranges::min_element(
        empty, {}, [&](Cell each) { return position.candidates(each).size(); });
    int count = 0;
    for (const Digit digit : position.candidates(next)) {
        Position guessed = position;
        guessed.place({next, digit});
        count += countSlowly(guessed);
    }
    return count;
}

TEST(Solutions, AreEachCountedOnceAsPlainBacktrackingCountsThem)
{
    for (int number = 0; number < 20; ++number) {
        Position puzzle = puzzleNumber(number).puzzle;
        puzzle.erase(puzzle.givens().first());
        const int expected = countSlowly(puzzle);
        EXPECT_GT(expected, 1);
        EXPECT_EQ(countSolutions(puzzle, expected + 1), expected) << toLine(puzzle);
    }
}

TEST(Solutions, AreNeitherLostNorRepeatedWhenALongSearchStartsAfresh)
{
    // Arto Inkala's puzzle of 2012 takes enough dead ends, with or without a clue or two.
    const Position hard = fromLine(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    EXPECT_EQ(countSolutions(hard), 1);
    for (const std::string_view name : {"r1c1", "r6c4", "r8c3"}) {
        Position loose = hard;
        loose.erase(cell(name));
        const int expected = countSlowly(loose);
        EXPECT_EQ(countSolutions(loose, expected + 1), expected) << name;
    }
}

} // namespace
} // namespace wings
