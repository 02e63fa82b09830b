#include "tests/support/stored_data.h"
#include "tests/ui/puzzles/puzzles_test.h"
#include "tests/ui/support/file_dialog.h"
#include "tutor/game/board_text.h"

#include <QClipboard>
#include <QComboBox>

namespace wings {
namespace {

class SavingTest : public PuzzlesTest {
protected:
    void SetUp() override
    {
        PuzzlesTest::SetUp();
        open(coached::atYWing);
        press(Qt::Key_S, Qt::ControlModifier);
    }

    QString path() const { return profileFolder() + "/mine.txt"; }
    QString saved() const { return QString::fromUtf8(contentOf(path())).trimmed(); }
};

TEST_F(SavingTest, KeepsTheMarksByDefault)
{
    answerFileDialog(window(), path());
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    EXPECT_EQ(saved(), writePuzzle(position(), OutputFormat::LibraryLine));
}

class ReadingBackTest : public PuzzlesTest {
protected:
    std::vector<Snapshot> storedHistory() { return store().library().resume().value().history; }
};

TEST_F(ReadingBackTest, WhatWasJustSavedOrCopiedChangesNothing)
{
    const Position start = coached::position(coached::yWing);
    Game game(start);
    game.toggleNotes({cell("r1c1")}, Digit(5));
    game.colourCells({cell("r9c9")}, Colour::Orange);
    game.toggleMarks({cell("r1c2")}, Digit(9));
    SavedPuzzle puzzle = store().library().open(start);
    store().library().save(puzzle, game.history(), game.cursor());
    open(QString(coached::yWing), "where you left");
    const Scene before = scene();

    const QString path = profileFolder() + "/mine.txt";
    press(Qt::Key_S, Qt::ControlModifier);
    answerFileDialog(window(), path);
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    press(Qt::Key_C, Qt::ControlModifier);
    for (const QString& text :
         {QGuiApplication::clipboard()->text(), QString::fromUtf8(contentOf(path)),
          writeBoard(game.written(), OutputFormat::SudokuWikiUrl)}) {
        paste(text);
        EXPECT_EQ(storedHistory(), puzzle.history) << text.toStdString();
        EXPECT_EQ(scene().veiled, before.veiled);
    }
}

TEST_F(ReadingBackTest, OwnMarksThatLookLikeNotesStayMarksWhenThePuzzleIsOpenedAgain)
{
    const Position start = coached::position(coached::yWing);
    Game game(start);
    const Digit digit = start.candidates(cell("r1c1")).first();
    const CellSet places = start.cellsWith(digit) & House::box(0).cells();
    game.toggleMarks({places.first(), places.after(places.first()).first()}, digit);
    SavedPuzzle puzzle = store().library().open(start);
    store().library().save(puzzle, game.history(), game.cursor());
    open(QString(coached::yWing), "where you left");
    restart();
    ASSERT_TRUE(waitForText("Your move"));
    EXPECT_EQ(storedHistory(), puzzle.history);
}

TEST_F(ReadingBackTest, NewerWorkFromAnImportReachesTheOpenBoard)
{
    const Position later = coached::position(coached::atYWing);
    open(lineOf(later.givensOnly()));
    store().library().importer().importText(
        QString("puzzle,name,comment,position\n,Mine,,") + toLibraryLine(later).c_str(), "Export");
    awaitImport(store().library().importer());
    EXPECT_EQ(position(), later);
    undo();
    EXPECT_EQ(position(), later.givensOnly());
}

TEST_F(SavingTest, WritesTheFormatThatIsChosen)
{
    auto* formats = window().findChild<QComboBox*>("fileTypeCombo");
    ASSERT_NE(formats, nullptr);
    formats->setCurrentIndex(
        formats->findText(titleOf(OutputFormat::PencilMarkGrid), Qt::MatchStartsWith));
    answerFileDialog(window(), path());
    ASSERT_TRUE(waitForText("Saved mine.txt. This format leaves out which digits are clues."));
    EXPECT_EQ(saved(), writePuzzle(position(), OutputFormat::PencilMarkGrid).trimmed());
}

TEST_F(SavingTest, AFailureIsNamedUntilASavingSucceeds)
{
    answerFileDialog(window(), profileFolder() + "/absent/mine.txt");
    ASSERT_TRUE(waitForText("mine.txt could not be saved"));
    press(Qt::Key_S, Qt::ControlModifier);
    answerFileDialog(window(), path());
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    EXPECT_THAT(screenText(), Not(HasSubstr("could not be saved")));
}

TEST_F(SavingTest, AddsTheSuffixAndStartsInTheSameFolderNextTime)
{
    answerFileDialog(window(), profileFolder() + "/mine");
    ASSERT_TRUE(waitForText("Saved mine.txt"));
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(window().findChild<QFileDialog*>()->directory(), QDir(profileFolder()));
}

} // namespace
} // namespace wings
