#include "tests/support/skipping.h"
#include "tests/ui/puzzles/puzzles_test.h"

#include <QApplication>
#include <QClipboard>
#include <QPrintDialog>
#include <QPrinter>

namespace wings {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

constexpr auto control = Qt::ControlModifier;
constexpr auto shift = Qt::ShiftModifier;

class ToolsTest : public PuzzlesTest {
protected:
    QPoint pointOf(const char* name)
    {
        return board().mapTo(&window(),
                             board().boardGeometry().cellRect(cell(name)).center().toPoint());
    }
    void clickWith(Qt::KeyboardModifiers modifiers, const char* name)
    {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers, pointOf(name));
    }
    void drag(const char* from, const char* to)
    {
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, pointOf(from));
        QTest::mouseMove(window().windowHandle(), pointOf(to));
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, pointOf(to));
    }
    void reopen()
    {
        restart();
        ASSERT_TRUE(waitForText("Your move")) << screenText();
    }

    const Annotations& annotations() { return scene().annotations; }
    const CandidateSet& notes() { return annotations().cornerNotes; }
    CandidateSet marks() { return position().candidatesIn(allCells - scene().veiled); }

    /// Answers the print dialog with a file, and gives what was written to it.
    QByteArray printed(const QString& name)
    {
        waitUntil([&] { return visible<QPrintDialog>() != nullptr; });
        auto* dialog = visible<QPrintDialog>();
        QFile file(profileFolder() + '/' + name);
        dialog->printer()->setOutputFileName(file.fileName());
        dialog->done(QDialog::Accepted);
        waitUntil([&] {
            file.close();
            return file.open(QIODevice::ReadOnly) && file.readAll().contains("%%EOF");
        });
        waitUntil([&] { return screenText().find("gone to the printer") != std::string::npos; });
        window().activateWindow();
        waitUntil([&] { return window().isActiveWindow(); });
        file.seek(0);
        return file.readAll();
    }
};

TEST_F(ToolsTest, CornerNotesByKeysAndMouseOutliveFillAndARestart)
{
    open(coached::yWing);
    press(Qt::Key_7, control | shift);
    press(Qt::Key_O);
    press(Qt::Key_1);
    click(candidate("7r1c2"), Qt::RightButton);
    click("9");
    const CandidateSet written = candidates({"1r1c1", "7r1c1", "7r1c2", "9r1c2"});
    EXPECT_EQ(notes(), written);
    EXPECT_EQ(position(), coached::position(coached::yWing));

    // The 9 is drawn in the second corner, which is where a 3 would be.
    click(candidate("3r1c2"), Qt::RightButton);
    EXPECT_FALSE(notes().contains(candidate("9r1c2")));
    undo();
    press(Qt::Key_F);
    ask("Check my work", "No mistakes so far");
    reopen();
    EXPECT_EQ(notes(), written);
    undo();
    undo();
    EXPECT_EQ(notes(), written - candidates({"9r1c2"}));
}

TEST_F(ToolsTest, ANoteLeavesAHintOnShow)
{
    open(coached::atYWing);
    ask("Hint", "Hint 1");
    press(Qt::Key_9, control | shift);
    EXPECT_EQ(notes(), candidates({"9r1c2"}));
    EXPECT_THAT(screenText(), HasSubstr("Hint 1"));
}

TEST_F(ToolsTest, ADigitMarkedInTwoPlacesOfABoxIsTakenForNotesAndTheHintFollows)
{
    open(coached::yWing);
    drag("r1c1", "r1c2");
    press(Qt::Key_5, shift);
    press(Qt::Key_H);
    ASSERT_TRUE(waitForText("Hint 1")) << screenText();
    EXPECT_THAT(screenText(), HasSubstr("now corner notes"));
    EXPECT_EQ(notes(), candidates({"5r1c1", "5r1c2"}));
    reopen();
    EXPECT_EQ(notes(), candidates({"5r1c1", "5r1c2"}));
    undo();
    EXPECT_EQ(marks(), candidates({"5r1c1", "5r1c2"}));
}

TEST_F(ToolsTest, NotesInALinkOpenAsNotes)
{
    open("https://www.sudokuwiki.org/"
         "sudoku.htm?bd=S9B060800000204000900010y000300070000000y0300000000"
         "0000040007000006000000000801050000000000000402000908000001000000080200090705000009040000"
         "00000608070000080006000200",
         "now corner notes");
    EXPECT_EQ(notes(), candidates({"5r2c2", "5r3c1"}));
    EXPECT_TRUE(marks().empty());
    ask("Hint", "Hint 1");
}

TEST_F(ToolsTest, AsksOfMarksThatMayBeEitherAndRemembersTheAnswer)
{
    open(coached::yWing);
    press(Qt::Key_1, shift);
    press(Qt::Key_7, shift);
    ask("Hint", "Notes or candidates?");
    ask("They are notes", "Hint 1");
    EXPECT_EQ(notes(), candidates({"1r1c1", "7r1c1"}));
    undo();
    ask("Hint", "Notes or candidates?");
    ask("They are candidates", "A mark is missing");
    EXPECT_THAT(screenText(), Not(HasSubstr("r1c1")));
    click("Close");
    ask("Hint", "A mark is missing");
}

TEST_F(ToolsTest, SelectsByMouseAndMarksTogetherInOneStep)
{
    open(coached::yWing);
    drag("r7c7", "r9c9");
    EXPECT_EQ(board().selection(), cells({"r7c7", "r8c8", "r9c9"}));
    drag("r1c1", "r1c4");
    EXPECT_EQ(board().selection(), cells({"r1c1", "r1c2", "r1c3", "r1c4"}));
    clickWith(control, "r1c2");
    clickWith(control, "r2c1");
    clickWith(shift, "r3c2");
    EXPECT_THAT(screenText(), HasSubstr("7 cells selected"));
    click("7");
    const CandidateSet sevens(Digit(7), cells({"r1c1", "r1c4", "r2c1", "r2c2", "r3c1", "r3c2"}));
    EXPECT_EQ(marks(), sevens);
    click("Erase");
    EXPECT_TRUE(marks().empty());
    click(cell("r1c1"));
    EXPECT_TRUE(board().selection().empty());
    restart();
    undo();
    EXPECT_EQ(marks(), sevens);
    undo();
    EXPECT_TRUE(marks().empty());
}

TEST_F(ToolsTest, SelectsByKeys)
{
    open(coached::yWing);
    press(Qt::Key_Right, shift);
    press(Qt::Key_Down, control);
    press(Qt::Key_Down, control);
    press(Qt::Key_Space, control);
    press(Qt::Key_9, control | shift);
    EXPECT_EQ(notes(), candidates({"9r1c1", "9r1c2", "9r3c2"}));
    press(Qt::Key_2);
    EXPECT_THAT(screenText(), HasSubstr("None of these cells can be 2"));
    press(Qt::Key_Right);
    EXPECT_TRUE(board().selection().empty());
    press(Qt::Key_A, control);
    press(Qt::Key_Delete);
    EXPECT_TRUE(notes().empty());
    press(Qt::Key_Escape);
    EXPECT_TRUE(board().selection().empty());
}

TEST_F(ToolsTest, ColoursCellsAndMarksByMouse)
{
    open(coached::atYWing);
    click("Colour");
    drag("r1c1", "r1c2");
    click("3");
    click(cell("r1c2"));
    click(candidate("9r4c2"), Qt::RightButton);
    const Annotations coloured = annotations();
    EXPECT_THAT(coloured.cellColours,
                ElementsAre(Pair(cell("r1c1"), Colour::Blue), Pair(cell("r1c2"), Colour::Green)));
    EXPECT_THAT(coloured.candidateColours, ElementsAre(Pair(candidate("9r4c2"), Colour::Green)));
    EXPECT_EQ(position(), coached::position(coached::atYWing));
    click("Clear colours");
    reopen();
    EXPECT_FALSE(annotations().hasColours());
    undo();
    EXPECT_EQ(annotations(), coloured);
}

TEST_F(ToolsTest, ColoursByKeys)
{
    open(coached::atYWing);
    press(Qt::Key_U);
    press(Qt::Key_2);
    press(Qt::Key_Space);
    press(Qt::Key_9, shift);
    EXPECT_THAT(annotations().cellColours, ElementsAre(Pair(cell("r1c2"), Colour::Orange)));
    EXPECT_THAT(annotations().candidateColours,
                ElementsAre(Pair(candidate("9r1c2"), Colour::Orange)));
    press(Qt::Key_Space);
    EXPECT_THAT(annotations().cellColours, IsEmpty());
    press(Qt::Key_8);
    EXPECT_THAT(screenText(), HasSubstr("The colours are 1 to 6"));
    press(Qt::Key_Delete);
    EXPECT_FALSE(annotations().hasColours());
    EXPECT_EQ(position(), coached::position(coached::atYWing));
}

TEST_F(ToolsTest, APlacedDigitLightsItsFellowsAndItsLinks)
{
    open(coached::atYWing);
    click(cell("r2c6"));
    EXPECT_EQ(cellsAs(Role::Look::Picked), position().values().cellsWith(Digit(9)));
    EXPECT_THAT(scene().links, IsEmpty());
    press(Qt::Key_L);
    const std::size_t count = scene().links.size();
    EXPECT_GT(count, 0U);
    reopen();
    EXPECT_EQ(scene().links.size(), count);
    chooseFromMore("Draw the lit digit's links");
    EXPECT_THAT(scene().links, IsEmpty());
    board().setFocus();
    press(Qt::Key_Left);
    press(Qt::Key_Space);
    EXPECT_EQ(cellsAs(Role::Look::Picked), position().values().cellsWith(Digit(5)));
    open(coached::routine);
    EXPECT_TRUE(scene().involved().empty());
}

TEST_F(ToolsTest, ThePadCountsWhatIsLeft)
{
    const auto count = [&](const char* key) {
        return button(key)->accessibleDescription().toStdString();
    };
    open(coached::yWing);
    EXPECT_EQ(count("5"), "5 left to place");
    press(Qt::Key_5);
    reopen();
    EXPECT_EQ(count("5"), "4 left to place");
    undo();
    EXPECT_EQ(count("5"), "5 left to place");
}

TEST_F(ToolsTest, ControlWithADigitWritesAMarkAndTurnsThePageOnlyOutsideAPuzzle)
{
    open(coached::yWing);
    press(Qt::Key_1, control);
    button("Hint")->setFocus();
    press(Qt::Key_5, control);
    reopen();
    EXPECT_EQ(marks(), candidates({"1r1c1", "5r1c1"}));
    click("All puzzles");
    press(Qt::Key_5, control);
    EXPECT_THAT(screenText(), HasSubstr("Text size"));
}

TEST_F(ToolsTest, ADiagramStaysBlankThroughAWalkThroughAndARestart)
{
    press(Qt::Key_D, control);
    for (const auto& [name, keys] : {std::pair{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}}) {
        click(cell(name));
        type(keys);
    }
    const CellSet pattern = cells({"r1c1", "r1c5", "r5c1"});
    reopen();
    EXPECT_EQ(marks().cells(), pattern);
    ask("Walk me through a wing", "Stage 1 of 7");
    EXPECT_EQ(marks().cells(), pattern);
    press(Qt::Key_Escape);
    ask("All wings and steps here", "1 way on");
    ask("Take this step", "strikes the 3");
    EXPECT_EQ(marks().cells(), pattern | cell("r5c5"));
    undo();
    EXPECT_EQ(marks().cells(), pattern);

    press(Qt::Key_C, control);
    const QString copied = QApplication::clipboard()->text();
    press(Qt::Key_N, control);
    click("Start a blank diagram");
    EXPECT_TRUE(marks().empty());
    EXPECT_FALSE(button("Undo")->isEnabled());
    open(copied);
    EXPECT_EQ(marks().cells(), pattern);
}

TEST_F(ToolsTest, ADiagramThatCannotBeFilledIsLeftForItsOwnerToMend)
{
    press(Qt::Key_D, control);
    drag("r1c1", "r1c3");
    type("12");
    ask("Check my work", "No solution fits these marks");
    EXPECT_EQ(button("Fill in all"), nullptr);
    type("3");
    ASSERT_TRUE(waitForText("Your move"));
}

TEST_F(ToolsTest, PrintsThePositionOrJustThePuzzleOnOnePage)
{
    skipOnWindows("Its print dialog is the system's own, which a test cannot fill in.");
    open(coached::atYWing);
    press(Qt::Key_P, control);
    const QByteArray withWork = printed("position.pdf");
    press(Qt::Key_P, control | shift);
    const QByteArray clues = printed("puzzle.pdf");
    EXPECT_EQ(withWork.count("/Type /Page\n"), 1);
    EXPECT_EQ(clues.count("/Type /Page\n"), 1);
    EXPECT_GT(withWork.size(), clues.size());
}

} // namespace
} // namespace wings
