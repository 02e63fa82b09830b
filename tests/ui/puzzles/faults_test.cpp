#include "tests/support/patterns.h"
#include "tests/ui/puzzles/puzzles_test.h"

#include <QThreadPool>

namespace wings {
namespace {

class FaultsTest : public PuzzlesTest {
protected:
    /// Opens a faulty position, and checks that it is marked only on request, mended, and back
    /// after an undo.
    void expectFix(const Position& faulty, const std::string& title, CellSet marked,
                   const QString& fix)
    {
        open(faulty, title);
        expectNothingGivenAway();
        click("Show me where");
        EXPECT_EQ(cellsAs(Role::Look::Fault), marked);
        ask(fix, "That is mended");
        EXPECT_TRUE(cellsAs(Role::Look::Fault).empty());
        undo();
        EXPECT_EQ(position(), faulty);
    }

    void expectNothingGivenAway()
    {
        EXPECT_TRUE(scene().involved().empty());
        EXPECT_TRUE(scene().regions.empty());
        QString words = QString::fromStdString(screenText());
        for (const QAbstractButton* each : window().findChildren<QAbstractButton*>()) {
            words += each->isVisible() ? each->text() : QString();
        }
        EXPECT_THAT(words.toStdString(), Not(ContainsPattern("r[1-9]c[1-9]")));
    }

    Position m_puzzle = coached::position(coached::yWing);
};

TEST_F(FaultsTest, TwoEqualDigitsInAHouse)
{
    m_puzzle.place(candidate("6r1c1"));
    open(m_puzzle, "The same digit twice");
    EXPECT_EQ(cellsAs(Role::Look::Fault), cells({"r1c1", "r1c9"}));
    ask("Erase r1c1", "That is mended");
}

TEST_F(FaultsTest, WhichOfTwoEqualEntriesIsWrongIsToldOnlyOnRequest)
{
    m_puzzle.place(candidate("5r1c1"));
    m_puzzle.place(candidate("5r1c2"));
    open(m_puzzle, "The same digit twice");
    EXPECT_EQ(cellsAs(Role::Look::Fault), cells({"r1c1", "r1c2"}));
    EXPECT_EQ(button("Erase r"), nullptr);
    click("Show me which is wrong");
    ask("Erase r1c2", "That is mended");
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

TEST_F(FaultsTest, ManyGapsMayBeNotesOrSlips)
{
    m_puzzle.strike(candidates({"5r1c1", "9r1c2", "1r1c4"}));
    open(m_puzzle, "Notes or candidates?");
    expectNothingGivenAway();
    ask("They are candidates", "The marks are not complete");
    expectNothingGivenAway();
    click("Show me where");
    EXPECT_EQ(cellsAs(Role::Look::Fault), cells({"r1c1", "r1c2", "r1c4"}));
    ask("Fill in all", "That is mended");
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
    ask("Use these clues", "Your move");
    EXPECT_EQ(position(), m_puzzle);
    EXPECT_EQ(store().library().find({}).result().size(), 1);
    click("Undo");
    EXPECT_NE(position().givens(), m_puzzle.givens());
}

TEST_F(FaultsTest, SeveralSolutionsShowWhereTwoDiffer)
{
    open(coached::twoSolutions, "Several solutions");
    expectNothingGivenAway();
    click("Show me where");
    EXPECT_EQ(scene().regions.at(0).cells, cells({"r1c1", "r1c4", "r2c1", "r2c4"}));
}

TEST_F(FaultsTest, WingsStillWorkWithSeveralSolutions)
{
    open(diagram({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}}), "Diagram");
    ask("Walk me through a wing", "Stage 1 of 7");
    EXPECT_EQ(cellsAs(Role::Look::Pivot), cells({"r1c1"}));
}

TEST_F(FaultsTest, AClashIsShownAsItIsMadeButAQuietMistakeWaitsToBeAskedAbout)
{
    open(m_puzzle);
    type("6");
    ASSERT_TRUE(waitForText("The same digit twice"));
    type("7");
    QThreadPool::globalInstance()->waitForDone();
    EXPECT_THAT(screenText(), HasSubstr("Your move"));
    EXPECT_TRUE(cellsAs(Role::Look::Fault).empty());
    ask("Check my work", "A wrong entry");
}

TEST_F(FaultsTest, NoCoachingIsBuiltOnFaultyMarks)
{
    open(coached::atYWing);
    click(candidate("9r1c2"), Qt::RightButton);
    for (const char* question : {"Hint", "Skip to the hard part", "All wings and steps here",
                                 "Solving path", "Walk me through a wing"}) {
        ask(question, "A mark is missing");
        click("Close");
    }
    ask("Hint", "Mend this first");
    ask("Reset marks", "Hint 1");
}

TEST_F(FaultsTest, EditingTheCluesKeepsTheSuspectsAndCancelReturnsToThePuzzle)
{
    m_puzzle.give(candidate("1r1c2"));
    open(m_puzzle, "No solution");
    expectNothingGivenAway();
    click("Show me where");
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
