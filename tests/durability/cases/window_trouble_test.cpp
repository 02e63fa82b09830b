#include "solve/generator.h"
#include "tests/durability/cases/running_copy.h"
#include "tests/durability/learner_at_work.h"
#include "tests/support/bad_disk.h"
#include "tests/support/stored_data.h"
#include "tests/ui/support/file_dialog.h"
#include "ui/window/saved_data.h"

#include <QFileSystemModel>
#include <QMessageBox>

namespace wings {
namespace {

using testing::HasSubstr;

class WindowInTrouble : public LearnerAtWork {
protected:
    QString databasePath() const { return profileFolder() + "/wingtutor.db"; }

    void answerOnce()
    {
        startRound();
        answer();
    }

    void startGame() { openPuzzle(lineOf(generate(Technique::YWing, random).puzzle)); }

    /// The number of steps in the file, as another program sees it.
    std::string stepsSeenByAnother() const
    {
        return RunningCopy(profileFolder(), RunningCopy::Task::Reads).awaitEnd().at(0);
    }

    /// The warning is there; once it is dismissed, answers and edits go on and it does not return.
    void expectToldOnceAndToGoOn(const std::string& warning)
    {
        ASSERT_TRUE(waitForText(warning)) << screenText();
        click("Dismiss");
        const std::size_t before = store().attempts().latest(99).size();
        answerOnce();
        answer();
        startGame();
        const std::string edited = enterDigit(random);

        EXPECT_EQ(store().attempts().latest(99).size(), before + 2);
        EXPECT_EQ(toLine(listed(store().library()).at(0).position), edited);
        EXPECT_THAT(screenText(), testing::Not(HasSubstr(warning)));
    }

    Random random{1};
};

TEST_F(WindowInTrouble, AFileDialogAndAnotherReaderHarmNothing)
{
    startGame();
    window().savedData().restore();
    auto* dialog = window().findChild<QFileDialog*>();
    const auto* files = dialog->findChild<QFileSystemModel*>();
    ASSERT_TRUE(eventually([&] { return files->rowCount(files->index(profileFolder())) >= 3; }));
    dialog->reject();
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    // Whatever else in this process looks into the files.
    for (const char* suffix : {"", "-wal", "-shm"}) {
        contentOf(databasePath() + suffix);
    }

    for (int steps = 2; steps < 6; ++steps) {
        enterDigit(random);
        EXPECT_EQ(stepsSeenByAnother(), std::to_string(steps));
        EXPECT_TRUE(QFile::exists(databasePath() + "-wal"));
    }
    restart([&] { EXPECT_FALSE(isDamaged(databasePath())); });
    EXPECT_EQ(store().library().resume().value().history.size(), 5);
}

TEST_F(WindowInTrouble, MovesMadeWhileAnotherProgramHoldsTheDatabaseAreSavedAfterwards)
{
    startGame();
    RunningCopy other(profileFolder(), RunningCopy::Task::Holds);
    other.awaitReady();
    enterDigit(random);
    ASSERT_TRUE(waitForText("Another program has locked"));
    enterDigit(random);
    other.begin(0, 0);
    other.awaitEnd();
    ASSERT_TRUE(waitForText("All your work is saved again"));
    EXPECT_THAT(screenText(), testing::Not(HasSubstr("has locked")));
    EXPECT_EQ(stepsSeenByAnother(), "3");
}

TEST_F(WindowInTrouble, ClosingWithUnsavedWorkAsksAndCanSaveItElsewhere)
{
    startGame();
    RunningCopy other(profileFolder(), RunningCopy::Task::Holds);
    other.awaitReady();
    enterDigit(random);
    EXPECT_FALSE(window().close());
    click("Keep working");
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    enterDigit(random);

    EXPECT_FALSE(window().close());
    click("Save elsewhere");
    const QString elsewhere = profileFolder() + "/elsewhere.db";
    auto* dialog = window().findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(elsewhere);
    static_cast<QDialog*>(dialog)->accept();
    ASSERT_TRUE(eventually([&] { return !window().isVisible(); }));
    EXPECT_EQ(Connection(uriOfFile(elsewhere)).number("SELECT count(*) FROM steps"), 3);
    other.kill();
}

TEST_F(WindowInTrouble, AResetEndsTheRoundThatWasUnderWay)
{
    answerOnce();
    click("Progress");
    ASSERT_TRUE(awaited(store().attempts().reset()).succeeded);
    click("Practice");
    EXPECT_TRUE(button("Start a round"));
    EXPECT_FALSE(store().unfinished().hasRound());
}

TEST_F(WindowInTrouble, ARestoreTakesNothingFromTheGameOnShow)
{
    const QString backup = profileFolder() + "/backup.db";
    ASSERT_TRUE(awaited(store().backups().backUp(backup)).succeeded);
    startGame();
    enterDigit(random);
    ASSERT_TRUE(awaited(store().backups().restore(backup)).succeeded);
    ASSERT_TRUE(waitForText("Your library is empty"));
    EXPECT_EQ(store().database().number("SELECT count(*) FROM games"), 0);
}

TEST_F(WindowInTrouble, AFullDisk)
{
    answerOnce();
    {
        const FullDisk disk(0);
        answer();
        expectToldOnceAndToGoOn("is full");
    }
    restart();
    EXPECT_EQ(store().attempts().latest(99).size(), 4);
}

TEST_F(WindowInTrouble, AReadOnlyFolder)
{
    answerOnce();
    std::optional<ReadOnlyFolder> readOnly;
    restart([&] { readOnly.emplace(profileFolder()); });
    EXPECT_EQ(store().attempts().latest(99).size(), 1);
    expectToldOnceAndToGoOn("read-only");
}

TEST_F(WindowInTrouble, ADamagedDatabase)
{
    const QByteArray damaged(9000, 'x');
    restart([&] { writeBytes(databasePath(), damaged); });
    ASSERT_TRUE(waitForText("set aside"));
    const QFileInfoList aside = QDir(profileFolder()).entryInfoList({"*damaged*.db"});
    ASSERT_EQ(aside.size(), 1);
    expectToldOnceAndToGoOn(QDir::toNativeSeparators(aside[0].filePath()).toStdString());
    restart();
    EXPECT_EQ(store().attempts().latest(99).size(), 2);
    EXPECT_EQ(contentOf(aside[0].filePath()), damaged);
}

TEST_F(WindowInTrouble, ADatabaseFromANewerVersion)
{
    QByteArray newer;
    restart([&] {
        Connection(uriOfFile(databasePath())).run("PRAGMA user_version = 1000");
        newer = contentOf(databasePath());
    });
    expectToldOnceAndToGoOn("newer version");
    restart([&] { EXPECT_EQ(contentOf(databasePath()), newer); });
}

TEST_F(WindowInTrouble, ClosingDuringAnImportStopsItAndKeepsWhatCame)
{
    QStringList lines;
    for (int number = 1; number <= Importer::limit; ++number) {
        lines.append(easyLine(number));
    }
    const QString path = profileFolder() + "/book.sdm";
    writeBytes(path, lines.join('\n').toUtf8());
    int added = 0;
    QObject::connect(&store().library().importer(), &Importer::progressed,
                     [&](int, int count) { added = count; });
    window().open(OpenFile{path});
    ASSERT_TRUE(eventually([&] { return added > 0; }));

    restart();
    EXPECT_THAT(awaited(store().library().find({})).size(),
                testing::AllOf(testing::Ge(added), testing::Lt(Importer::limit)));
    EXPECT_EQ(button("Dismiss"), nullptr);
}

TEST_F(WindowInTrouble, ClosingWhileQuestionsAreBeingMadeKeepsTheAnswersGiven)
{
    answerOnce();
    window().open(Practise{{Technique::WxyzWing, QuestionKind::RealOrFake, Difficulty::Hard}});
    restart();
    EXPECT_EQ(store().attempts().latest(99).size(), 1);
    answerOnce();
}

} // namespace
} // namespace wings
