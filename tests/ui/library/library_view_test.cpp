#include "solve/generator.h"
#include "tests/support/stored_data.h"
#include "tests/ui/support/file_dialog.h"
#include "tests/ui/support/window_test.h"
#include "ui/pages/library/library_view.h"
#include "ui/pages/library/puzzle_list.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace wings {
namespace {

class LibraryViewTest : public WindowTest {
protected:
    /// Shows the library with two easy puzzles, and between them one that needs a W-Wing.
    void showThree()
    {
        Importer& importer = store().library().importer();
        importer.importText(easyLine(1) + " # Apple\n" + lineOf(wingPuzzle) + " # Banana\n" +
                                easyLine(2) + " # Cherry",
                            "Fruit");
        awaitImport(importer);
        click("My puzzles");
        ASSERT_TRUE(waitForText("3 puzzles"));
    }

    void importThroughDialog(const QStringList& lines)
    {
        const QString path = profileFolder() + "/book.sdm";
        writeBytes(path, lines.join('\n').toUtf8());
        click("My puzzles");
        click("Import");
        answerFileDialog(window(), path);
    }

    static QStringList easyLines(int count)
    {
        QStringList lines;
        for (int number = 1; number <= count; ++number) {
            lines.append(easyLine(number));
        }
        return lines;
    }

    PuzzleList& list() { return *window().findChild<PuzzleList*>(); }

    void clickRow(int row)
    {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {},
                          list().visualRect(list().model()->index(row, 0)).center());
    }

    [[nodiscard]] bool waitForRows(const QStringList& names)
    {
        return eventually([&] {
            QStringList shown;
            for (int row = 0; row < list().model()->rowCount(); ++row) {
                shown.append(list().model()->index(row, 0).data().toString());
            }
            return shown == names;
        });
    }

    Random random{1};
    const Position wingPuzzle = generate(Technique::WWing, random).puzzle;
};

TEST_F(LibraryViewTest, AnEmptyLibrarySaysHowToFillIt)
{
    click("My puzzles");
    EXPECT_TRUE(waitForText("Your library is empty"));
    EXPECT_FALSE(button("Rename")->isEnabled());
}

TEST_F(LibraryViewTest, SearchAndFilterNarrowTheList)
{
    showThree();
    QTest::mouseClick(visible<QLineEdit>(), Qt::LeftButton);
    type("CHER");
    EXPECT_TRUE(waitForRows({"Cherry"}));
    type("x");
    EXPECT_TRUE(waitForText("No puzzle matches"));

    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    press(Qt::Key_Tab);
    type("W-");
    EXPECT_TRUE(waitForRows({"Banana"}));
}

TEST_F(LibraryViewTest, EnterOpensTheChosenPuzzle)
{
    showThree();
    clickRow(0);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    EXPECT_EQ(board().scene().position.givensOnly(), wingPuzzle);
}

TEST_F(LibraryViewTest, ANewNameIsKeptAndStaysPlainText)
{
    showThree();
    clickRow(1);
    click("Rename");
    type("<b>Mine</b>");
    press(Qt::Key_Return);
    ASSERT_TRUE(waitForRows({"Apple", "<b>Mine</b>", "Cherry"}));
    EXPECT_TRUE(list().isVisible());

    restart();
    click("My puzzles");
    ASSERT_TRUE(waitForRows({"Apple", "<b>Mine</b>", "Cherry"}));
    clickRow(1);
    click("Delete");
    EXPECT_TRUE(waitForText("<b>Mine</b>"));
}

TEST_F(LibraryViewTest, DeletionsAreUndoneByTheButtonAndByTheShortcut)
{
    showThree();
    clickRow(0);
    press(Qt::Key_Delete);
    ASSERT_TRUE(waitForRows({"Banana", "Cherry"}));
    press(Qt::Key_Delete);
    ASSERT_TRUE(waitForRows({"Cherry"}));

    click("Undo");
    ASSERT_TRUE(waitForRows({"Banana", "Cherry"}));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(waitForRows({"Apple", "Banana", "Cherry"}));
}

TEST_F(LibraryViewTest, PracticeTakesThePuzzlesThatNeedAWing)
{
    showThree();
    std::vector<Position> puzzles;
    const QObject context;
    QObject::connect(visible<LibraryView>(), &LibraryView::practiceRequested, &context,
                     [&](const Practise& request) { puzzles = request.puzzles; });
    QTest::mouseClick(visible<QLineEdit>(), Qt::LeftButton);
    type("apple");
    click("Practise their wings");
    EXPECT_TRUE(waitForText("None of these puzzles needs a wing"));

    visible<QLineEdit>()->clear();
    click("Practise their wings");
    ASSERT_TRUE(eventually([&] { return !puzzles.empty(); }));
    EXPECT_THAT(puzzles, testing::ElementsAre(wingPuzzle));
}

TEST_F(LibraryViewTest, AnExportImportsAgainAsRepeats)
{
    showThree();
    const QString path = profileFolder() + "/mine.csv";
    click("Export");
    answerFileDialog(window(), path);
    ASSERT_TRUE(waitForText("Exported to"));
    click("Import");
    answerFileDialog(window(), path);
    EXPECT_TRUE(waitForText("No puzzle was added. 3 repeats were skipped.\n")) << screenText();
}

TEST_F(LibraryViewTest, AnImportListsItsBadLinesAndTheListReachesItsEnd)
{
    importThroughDialog(easyLines(500)
                        << easyLine(7).left(80) << easyLine(7) << "55" + QString(79, '.'));
    ASSERT_TRUE(waitForText("500 puzzles were added. 1 repeat was skipped. 2 could not be used"));
    EXPECT_THAT(visible<QPlainTextEdit>()->toPlainText().toStdString(),
                testing::MatchesRegex("Line 501: [^\n]*\nLine 503: .*"));

    ASSERT_TRUE(eventually([&] { return list().model()->rowCount() == 500; }));
    click("Close");
    clickRow(0);
    press(Qt::Key_End);
    EXPECT_EQ(lineOf(list().currentEntry()->position), easyLine(500));
}

TEST_F(LibraryViewTest, CancelStopsAnImport)
{
    importThroughDialog(easyLines(Importer::limit));
    click("Cancel");
    ASSERT_TRUE(waitForText("Import cancelled"));
    EXPECT_LT(awaited(store().library().find({})).size(), Importer::limit);
}

TEST_F(LibraryViewTest, EnterOpensTheSelectedPuzzleAfterARestart)
{
    showThree();
    restart();
    ASSERT_TRUE(waitForText("3 puzzles"));
    press(Qt::Key_Return);
    ASSERT_TRUE(waitForText("Stuck?"));
    EXPECT_EQ(lineOf(board().scene().position), easyLine(1));
}

TEST_F(LibraryViewTest, ThePuzzleJustLeftIsSelected)
{
    showThree();
    clickRow(2);
    paste(easyLine(3) + " # Damson");
    ASSERT_TRUE(waitForText("Stuck?"));
    click("All puzzles");
    ASSERT_TRUE(waitForRows({"Damson", "Apple", "Banana", "Cherry"}));
    EXPECT_EQ(list().currentEntry().value().name, "Damson");
}

TEST_F(LibraryViewTest, TheFirstPuzzleOfAnImportIsSelectedAndInView)
{
    importThroughDialog(easyLines(30));
    ASSERT_TRUE(waitForText("30 puzzles were added"));
    paste(easyLines(60).mid(30).join('\n'));
    ASSERT_TRUE(waitForText("60 puzzles"));
    EXPECT_EQ(list().currentEntry().value().name, "Pasted text 1");
    EXPECT_EQ(list().rowAt(1), 30);
}

} // namespace
} // namespace wings
