#include "diagnosis/diagnosis.h"
#include "tests/support/sample_puzzle.h"

#include <gmock/gmock.h>

namespace wings {
namespace {

class Diagnosing : public testing::Test {
protected:
    Position puzzle = sample::positionOf(sample::puzzle);
    const Position start = puzzle;
    const Position solution = sample::positionOf(sample::solution);

    Diagnosis expectFault(Status status, CellSet atFault) const
    {
        Diagnosis diagnosis = diagnose(puzzle);
        EXPECT_EQ(idOf(diagnosis.status).toStdString(), idOf(status).toStdString());
        EXPECT_EQ(diagnosis.cells, atFault);
        for (const Cell named : atFault) {
            EXPECT_THAT(diagnosis.message.toStdString(), testing::HasSubstr(toString(named)));
        }
        return diagnosis;
    }
};

TEST_F(Diagnosing, ASoundPuzzleGetsItsSolution)
{
    const Diagnosis diagnosis = expectFault(Status::Ok, {});
    EXPECT_EQ(toLine(diagnosis.solution.value()), toLine(solution));
    EXPECT_FALSE(diagnosis.repair);
}

TEST_F(Diagnosing, OfTwoEqualEntriesOnlyTheWrongOneIsErased)
{
    puzzle.place(candidate("3r1c2"));
    const Position before = puzzle;
    puzzle.place(candidate("3r1c3"));
    const Diagnosis diagnosis = expectFault(Status::Duplicate, cells({"r1c2", "r1c3"}));
    EXPECT_EQ(diagnosis.repair.value().position, before);
}

TEST_F(Diagnosing, OfTwoEqualCluesTheOneThatSpoilsThePuzzleIsErased)
{
    puzzle.give(candidate("6r7c9"));
    const Diagnosis diagnosis = expectFault(Status::Duplicate, cells({"r1c9", "r7c9"}));
    EXPECT_THAT(diagnosis.message.toStdString(), testing::StartsWith("Column 9"));
    EXPECT_EQ(diagnosis.repair.value().position, start);
}

TEST_F(Diagnosing, AWrongEntryIsFoundBeforeItBreaksARule)
{
    puzzle.place(candidate("1r1c2"));
    EXPECT_EQ(expectFault(Status::WrongValue, cells({"r1c2"})).repair.value().position, start);
}

TEST_F(Diagnosing, AWrongClueIsAmongTheSuspects)
{
    puzzle.give(candidate("1r1c2"));
    const Diagnosis diagnosis = diagnose(puzzle);
    EXPECT_EQ(diagnosis.status, Status::NoSolution);
    EXPECT_TRUE(diagnosis.cells.contains(cell("r1c2")));
}

TEST_F(Diagnosing, MendingMarksDoesNotGiveTheDigitAway)
{
    puzzle.setCandidates(cell("r1c2"), digits("1"));
    const Diagnosis diagnosis = expectFault(Status::MissingCandidate, cells({"r1c2"}));
    EXPECT_FALSE(diagnosis.partialNotes);
    EXPECT_EQ(diagnosis.repair.value().position, start);
}

TEST_F(Diagnosing, ManyGapsInTheMarksLookLikeNotes)
{
    puzzle.strike(candidates({"3r1c2", "2r1c3", "1r1c4"}));
    const Diagnosis diagnosis =
        expectFault(Status::MissingCandidate, cells({"r1c2", "r1c3", "r1c4"}));
    EXPECT_TRUE(diagnosis.partialNotes);
    EXPECT_EQ(diagnosis.repair.value().position, start);
}

TEST_F(Diagnosing, SeveralSolutionsShowWhereTwoDiffer)
{
    puzzle = Position();
    const Diagnosis diagnosis = diagnose(puzzle);
    EXPECT_EQ(diagnosis.status, Status::ManySolutions);
    EXPECT_GE(diagnosis.cells.size(), 4);
    EXPECT_FALSE(diagnosis.solution);
}

TEST_F(Diagnosing, MarksAloneCanMakeAPuzzleUnique)
{
    puzzle = Position();
    for (const Cell each : allCells) {
        puzzle.setCandidates(each, {*solution.valueAt(each)});
    }
    expectFault(Status::Ok, {});
}

TEST_F(Diagnosing, ADiagramWhoseMarksAllowNothingHasNoSolution)
{
    puzzle = diagram({{"r1c1", "1"}, {"r1c2", "1"}});
    EXPECT_EQ(expectFault(Status::NoSolution, {}).repair.value().position, Position());
}

TEST_F(Diagnosing, ANearlyEmptyGridHasTooFewCluesButADiagramDoesNot)
{
    puzzle = Position();
    puzzle.give(candidate("5r5c5"));
    EXPECT_THAT(diagnose(puzzle).message.toStdString(), testing::HasSubstr("too few clues"));
    puzzle.setCandidates(cell("r1c1"), digits("12"));
    EXPECT_THAT(diagnose(puzzle).message.toStdString(), testing::HasSubstr("Wings still work"));
}

} // namespace
} // namespace wings
