#include "formats/writer.h"
#include "tests/ui/puzzles/puzzles_test.h"

namespace wings {
namespace {

class OpeningTest : public PuzzlesTest {
protected:
    bool libraryComesToHold(std::size_t count)
    {
        return QTest::qWaitFor([&] { return store().library().find({}).result().size() == count; });
    }
};

TEST_F(OpeningTest, GivesNothingAway)
{
    open(coached::yWing);
    EXPECT_EQ(position(), coached::position(coached::yWing));
    EXPECT_EQ(scene().veiled, position().emptyCells());
    EXPECT_TRUE(scene().involved().empty());
}

TEST_F(OpeningTest, KeepsMarksAndEntries)
{
    open(coached::atYWing);
    EXPECT_EQ(position(), coached::position(coached::atYWing));
    EXPECT_TRUE(scene().veiled.empty());
}

TEST_F(OpeningTest, ShowsPastedMarksEvenIfNoneIsStruck)
{
    open(writePuzzle(coached::position(coached::skyscraper), OutputFormat::PencilMarkGrid));
    EXPECT_TRUE(scene().veiled.empty());
}

TEST_F(OpeningTest, UnreadableInputChangesNothing)
{
    open(coached::atYWing);
    ask("Walk me through a wing", "Stage 1 of 7");
    open(QString(coached::routine).chopped(1), "No puzzle was opened");
    EXPECT_THAT(screenText(), HasSubstr("80"));
    EXPECT_THAT(screenText(), HasSubstr("Stage 1 of 7"));
    EXPECT_EQ(position(), coached::position(coached::atYWing));
}

TEST_F(OpeningTest, ShowsAFilesNameAsPlainText)
{
    window().open(OpenFile{writeFile("**r1c1** {pivot} &amp;.txt", coached::yWing)});
    ASSERT_TRUE(waitForText("Stuck?"));
    EXPECT_THAT(screenText(), HasSubstr("**r1c1** {pivot} &amp;"));
}

TEST_F(OpeningTest, OpensTheFirstOfAHandfulAndKeepsTheRest)
{
    open(QStringList{coached::yWing, coached::routine, coached::skyscraper}.join('\n'),
         "The others are under All puzzles");
    EXPECT_EQ(position(), coached::position(coached::yWing));
    EXPECT_TRUE(libraryComesToHold(3));
}

TEST_F(OpeningTest, SendsACollectionToTheLibrary)
{
    paste(
        QStringList{coached::yWing, coached::routine, coached::skyscraper, ""}.join('\n').repeated(
            2));
    EXPECT_TRUE(libraryComesToHold(3));
    EXPECT_FALSE(visible<BoardWidget>());
}

TEST_F(OpeningTest, ResumesAfterARestartWithMarksAndUndo)
{
    open(coached::yWing);
    click(cell("r1c1"));
    type("5");
    click(candidate("9r1c2"), Qt::RightButton);
    const Scene before = scene();

    restart();
    click("My puzzles");
    EXPECT_EQ(position(), before.position);
    EXPECT_EQ(scene().veiled, before.veiled);
    undo();
    undo();
    EXPECT_EQ(position(), coached::position(coached::yWing));
}

TEST_F(OpeningTest, PastingAPuzzleAgainGoesBackToTheWorkOnIt)
{
    open(coached::yWing);
    type("5");
    click("All puzzles");
    open(coached::yWing, "where you left");
    EXPECT_EQ(position().valueAt(cell("r1c1")), Digit(5));
}

TEST_F(OpeningTest, TakesATypedPuzzleInEightyOneKeys)
{
    window().open(TypePuzzle{});
    type(QString(coached::yWing).replace('.', ' '));
    ASSERT_TRUE(waitForText("Stuck?"));
    EXPECT_EQ(position(), coached::position(coached::yWing));
}

TEST_F(OpeningTest, ShiftTypesAnEntryUnlessTheLayoutNeedsItForTheDigit)
{
    window().open(TypePuzzle{});
    press(Qt::Key_1, Qt::ShiftModifier);
    press(Qt::Key_At, Qt::ShiftModifier);
    EXPECT_EQ(position().givens(), cells({"r1c1"}));
    EXPECT_EQ(position().valueAt(cell("r1c2")), Digit(2));
}

TEST_F(OpeningTest, ShowsConflictsAndSolutionsWhileTyping)
{
    window().open(TypePuzzle{});
    type("202");
    EXPECT_EQ(cellsAs(Role::Look::Fault), cells({"r1c1", "r1c3"}));
    EXPECT_TRUE(waitForText("The same digit twice"));
    for (int key = 0; key < 3; ++key) {
        press(Qt::Key_Backspace);
    }
    EXPECT_TRUE(waitForText("100 solutions or more"));
    type(QString(coached::yWing).chopped(2));
    EXPECT_TRUE(waitForText("One solution"));
    press(Qt::Key_Return);
    EXPECT_TRUE(waitForText("Stuck?"));
}

} // namespace
} // namespace wings
