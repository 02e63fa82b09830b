#include "tests/ui/puzzles/puzzles_test.h"

namespace wings {
namespace {

class FaultsTest : public PuzzlesTest {
protected:
    /// Opens a faulty position, and checks that it is marked, mended, and back after an undo.
    void expectFix(const Position& faulty, const std::string& title, CellSet marked,
                   const QString& fix)
    {
        open(faulty, title);
        EXPECT_EQ(cellsAs(Role::Look::Fault), marked);
        ask(fix, "That is mended");
        EXPECT_TRUE(cellsAs(Role::Look::Fault).empty());
        undo();
        EXPECT_EQ(position(), faulty);
    }

    Position m_puzzle = coached::position(coached::yWing);
};

TEST_F(FaultsTest, TwoEqualDigitsInAHouse)
{
    m_puzzle.place(candidate("6r1c1"));
    expectFix(m_puzzle, "The same digit twice", cells({"r1c1", "r1c9"}), "Erase r1c1");
}

TEST_F(FaultsTest, AWrongEntryThatBreaksNoRule)
{
    m_puzzle.place(candidate("7r1c1"));
    expectFix(m_puzzle, "A wrong entry", cells({"r1c1"}), "Erase r1c1");
}

TEST_F(FaultsTest, MarksThatLeaveOutTheTrueDigit)
{
    m_puzzle.strike(candidate("5r1c1"));
    expectFix(m_puzzle, "A mark is missing", cells({"r1c1"}), "Restore");
}

TEST_F(FaultsTest, PartialNotes)
{
    m_puzzle.strike(candidates({"5r1c1", "9r1c2", "1r1c4"}));
    expectFix(m_puzzle, "partial notes", cells({"r1c1", "r1c2", "r1c4"}), "Fill in all");
}

TEST_F(FaultsTest, NoSolutionLeadsToEditingTheClues)
{
    Position miscopied = m_puzzle;
    miscopied.give(candidate("7r1c1"));
    open(miscopied, "No solution");
    click("Edit the clues");
    click(cell("r1c1"));
    press(Qt::Key_Delete);
    ASSERT_TRUE(waitForText("One solution"));
    ask("Use these clues", "Stuck?");
    EXPECT_EQ(position(), m_puzzle);
}

TEST_F(FaultsTest, SeveralSolutionsShowWhereTwoDiffer)
{
    open(coached::twoSolutions, "Several solutions");
    EXPECT_EQ(scene().regions.at(0).cells, cells({"r1c1", "r1c4", "r2c1", "r2c4"}));
}

TEST_F(FaultsTest, WingsStillWorkWithSeveralSolutions)
{
    open(diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}}), "Several solutions");
    ask("Walk me through a wing", "Stage 1 of 7");
    EXPECT_EQ(cellsAs(Role::Look::Pivot), cells({"r1c1"}));
}

TEST_F(FaultsTest, AClashIsShownAsItIsMadeButAQuietMistakeWaitsToBeAskedAbout)
{
    open(m_puzzle);
    type("6");
    EXPECT_TRUE(waitForText("The same digit twice"));
    type("7");
    EXPECT_TRUE(waitForText("A wrong entry"));
    click("Close");
    type("1");
    EXPECT_TRUE(cellsAs(Role::Look::Fault).empty());
    ask("Check my work", "A wrong entry");
}

TEST_F(FaultsTest, NoCoachingIsBuiltOnFaultyMarks)
{
    open(coached::atYWing);
    click(candidate("9r1c2"), Qt::RightButton);
    for (const char* question : {"Hint", "Take me to the next wing", "Is this a wing?",
                                 "All wings here", "Solving path", "Walk me through a wing"}) {
        ask(question, "A mark is missing");
        click("Close");
    }
    ask("Hint", "Mend this first");
    ask("Restore", "Hint 1 of");
}

TEST_F(FaultsTest, EditingTheCluesKeepsTheSuspectsAndCancelReturnsToThePuzzle)
{
    m_puzzle.give(candidate("1r1c2"));
    open(m_puzzle, "No solution");
    const CellSet suspects = cellsAs(Role::Look::Fault);
    ASSERT_FALSE(suspects.empty());
    ask("Edit the clues", "Check the marked cells");
    EXPECT_EQ(cellsAs(Role::Look::Fault), suspects);
    EXPECT_EQ(board().currentCell(), suspects.first());
    press(Qt::Key_Delete);
    ask("Cancel", "Something is wrong");
    EXPECT_EQ(position(), m_puzzle);
}

} // namespace
} // namespace wings
