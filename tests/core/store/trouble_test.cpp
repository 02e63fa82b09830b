#include "tests/core/store/store_fixture.h"

#include "tests/support/bad_disk.h"

namespace wings {
namespace {

class TroubleTest : public StoreTest {
protected:
    /// Leaves one answer and one puzzle in a closed database.
    void workAndClose()
    {
        log().append({.time = now});
        library().open(positionOf(easyLine(1000)));
        store.reset();
    }

    void expectToGoOn(int earlierAnswers, std::size_t earlierPuzzles)
    {
        log().append({.time = now});
        log().append({.time = now});
        library().open(positionOf(easyLine(1)));
        library().importer().importText(easyLine(2), "Pasted");
        EXPECT_EQ(awaitImport(library().importer()).added, 1);
        EXPECT_EQ(answers(), earlierAnswers + 2);
        EXPECT_EQ(listed(library()).size(), earlierPuzzles + 2);
    }

    void expectToldOnce(const std::string& words)
    {
        ASSERT_TRUE(eventually([&] { return !troubles.empty(); }));
        EXPECT_THAT(troublesTold(), testing::ElementsAre(testing::HasSubstr(words)));
    }

    qint64 onDisk(const QString& table) const
    {
        return Connection(uriOfFile(databasePath(), "mode=ro"))
            .number("SELECT count(*) FROM " + table);
    }

    void runSql(const QString& sql) const { Connection(uriOfFile(databasePath())).run(sql); }
};

TEST_F(TroubleTest, ADiskThatFillsIsToldOnceAndWorkGoesOnWithAllThatCameBefore)
{
    workAndClose();
    restart();
    {
        const FullDisk disk(0);
        expectToGoOn(1, 1);
        expectToldOnce("is full");
        EXPECT_FALSE(awaited(log().reset()).succeeded);
        EXPECT_FALSE(store->database().saveBacklog());
    }
    awaitDisk();
    EXPECT_THAT(troublesTold(), testing::ElementsAre(testing::_, ""));
    EXPECT_EQ(onDisk("attempts"), 3);
    restart();
    EXPECT_THAT(names(), testing::SizeIs(3));
}

TEST_F(TroubleTest, WorkDoneUnderALockJoinsWhatTheOtherProgramWrote)
{
    const Position start = puzzleNeeding(Technique::YWing);
    SavedPuzzle first = library().open(start, "First");
    Connection other(uriOfFile(databasePath()));
    const std::vector<Snapshot> work{start, lessAMark(start), lessAMark(start, 1)};
    other.transact([&] {
        insertPuzzle(other, {"key", "Theirs", {}, positionOf(easyLine(7))});
        library().save(first, work, 2);
        SavedPuzzle second = library().open(positionOf(easyLine(3)), "Second");
        library().rename(second.id, "Renamed");
        store->course().finish("basics", std::nullopt, 2);
        expectToldOnce("has locked");
    });
    awaitDisk();
    restart();
    EXPECT_THAT(names(), testing::UnorderedElementsAre("First", "Theirs", "Renamed"));
    EXPECT_EQ(library().read(first.id)->history, work);
    EXPECT_EQ(store->course().lessons().value("basics").stars, 2);
}

TEST_F(TroubleTest, AFaultThatIsOverAtOnceIsNotMentionedAndClosingSavesTheBacklog)
{
    for (const bool waits : {true, false}) {
        {
            const FullDisk disk(0);
            log().append({.time = now});
        }
        waits ? awaitDisk() : restart();
    }
    EXPECT_EQ(onDisk("attempts"), 2);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
}

TEST_F(TroubleTest, TheFileAloneHoldsAllWorkOnceTheLearnerRests)
{
    log().append({.time = now});
    ASSERT_TRUE(eventually([&] { return QFileInfo(databasePath() + "-wal").size() == 0; }));
    writeBytes(home.filePath("copy.db"), contentOf(databasePath()));
    EXPECT_EQ(
        Connection(uriOfFile(home.filePath("copy.db"))).number("SELECT count(*) FROM attempts"), 1);
}

TEST_F(TroubleTest, WhatAKillLeavesIsClearedOrFinishedAtTheNextStart)
{
    workAndClose();
    for (const char* scratch :
         {"wingtutor.db.aB3xYz", "wingtutor-before-upgrade-2027-01-01-000000.db.Qw12Er",
          "translations"}) {
        ASSERT_TRUE(QDir(folder()).mkdir(scratch));
        writeBytes(folder() + '/' + scratch + "/copy.db", "half");
    }
    ASSERT_TRUE(QFile::rename(databasePath(), databasePath() + ".new"));
    restart();
    EXPECT_THAT(QDir(folder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                testing::ElementsAre("translations"));
    EXPECT_EQ(answers(), 1);
}

TEST_F(TroubleTest, ADiskThatIsFullAtTheStartStillShowsEarlierWork)
{
    workAndClose();
    {
        const FullDisk disk(0);
        restart();
        expectToGoOn(1, 1);
        expectToldOnce("is full");
    }
    awaitDisk();
    EXPECT_EQ(onDisk("attempts"), 3);
}

TEST_F(TroubleTest, AnImportThatFillsTheDiskIsSavedWholeLater)
{
    QStringList lines;
    for (int number = 1; number <= 2000; ++number) {
        lines.append(easyLine(number));
    }
    {
        const FullDisk disk(300'000);
        library().importer().importText(lines.join('\n'), "Pasted");
        EXPECT_EQ(awaitImport(library().importer()).added, 2000);
        EXPECT_EQ(awaited(library().find({})).size(), 2000);
        expectToldOnce("is full");
    }
    awaitDisk();
    EXPECT_EQ(onDisk("puzzles"), 2000);
}

TEST_F(TroubleTest, AReadOnlyFolderIsToldOnceAndStillShowsEarlierWork)
{
    workAndClose();
    {
        const ReadOnlyFolder readOnly(folder());
        restart();
        expectToGoOn(1, 1);
        expectToldOnce("read-only");
    }
    awaitDisk();
    EXPECT_EQ(onDisk("attempts"), 3);
}

TEST_F(TroubleTest, AFileInPlaceOfTheFolderIsLeftAlone)
{
    store.reset();
    ASSERT_TRUE(QDir(folder()).removeRecursively());
    writeBytes(folder(), "mine");
    restart();
    expectToGoOn(0, 0);
    expectToldOnce("cannot write");
    EXPECT_EQ(contentOf(folder()), "mine");
}

TEST_F(TroubleTest, ADatabaseFromANewerVersionIsLeftUntouched)
{
    workAndClose();
    runSql("PRAGMA user_version = 99");
    const QByteArray before = contentOf(databasePath());
    const QStringList files = filesLike("*");
    restart();
    expectToGoOn(0, 0);
    expectToldOnce("newer version");
    store.reset();
    EXPECT_EQ(contentOf(databasePath()), before);
    EXPECT_EQ(filesLike("*"), files);
}

TEST_F(TroubleTest, NothingIsWrittenOnceANewerCopyHasMigratedTheFile)
{
    runSql("PRAGMA user_version = 99");
    log().append({.time = now});
    expectToldOnce("newer version");
    EXPECT_EQ(Connection(uriOfFile(databasePath())).number("SELECT count(*) FROM attempts"), 0);
}

TEST_F(TroubleTest, EachDamagedDatabaseIsSetAsideWholeAndNamed)
{
    workAndClose();
    const QByteArray sound = contentOf(databasePath());
    for (const QByteArray& damaged :
         {QByteArray("This is not a database.\n").repeated(99), sound.left(4100),
          sound.left(100) + QByteArray(sound.size() - 100, 'x')}) {
        store.reset();
        troubles.clear();
        const QStringList earlier = filesLike("*damaged*.db");
        writeBytes(databasePath(), damaged);
        restart();
        // The first of these comes while the file is being salvaged.
        log().append({.time = now});
        awaitDisk();
        expectToGoOn(1, 0);

        QStringList added = filesLike("*damaged*.db");
        added.removeIf([&](const QString& name) { return earlier.contains(name); });
        ASSERT_EQ(added.size(), 1);
        expectToldOnce(added[0].toStdString());
        EXPECT_EQ(contentOf(folder() + '/' + added[0]), damaged);
        restart();
        EXPECT_EQ(answers(), 3);
    }
}

TEST_F(TroubleTest, DamageFoundInTheBackgroundCostsOnlyTheRowsThatItHit)
{
    workAndClose();
    logMany(folder(), std::vector(2000, Attempt{.time = now}));
    QByteArray damaged = contentOf(databasePath());
    constexpr int page = 4096;
    damaged.replace(damaged.size() / page / 2 * page, page, QByteArray(page, 'x'));
    writeBytes(databasePath(), damaged);
    restart();
    log().refresh();

    ASSERT_TRUE(eventually([&] { return !troubles.empty() && log().isLoaded(); }));
    expectToldOnce("has been kept");
    EXPECT_THAT(answers(), testing::AllOf(testing::Gt(1900), testing::Lt(2001)));
    EXPECT_EQ(contentOf(folder() + '/' + filesLike("*damaged*.db").value(0)), damaged);
    expectToGoOn(answers(), 1);
}

TEST_F(TroubleTest, DamageToAnyPagesCostsOnlyTheRowsOnThem)
{
    constexpr int page = 4096;
    constexpr int puzzles = 27;
    for (int number = 1; number <= puzzles; ++number) {
        library().open(positionOf(easyLine(number)), QString("Mine %1").arg(number));
    }
    store.reset();
    logMany(folder(), std::vector(300, Attempt{.time = now}));
    const QByteArray sound = contentOf(databasePath());
    const auto zeroed = [&](std::initializer_list<qsizetype> pages) {
        QByteArray bytes = sound;
        for (const qsizetype at : pages) {
            bytes.replace(at * page, page, QByteArray(page, '\0'));
        }
        return bytes;
    };
    const qsizetype last = sound.size() / page - 1;
    // The end; two pages with rows between them; the header; and the root of the answers.
    for (const QByteArray& damaged :
         {sound.chopped(page), zeroed({last - 6, last - 1}), zeroed({0}), zeroed({1})}) {
        store.reset();
        troubles.clear();
        writeBytes(databasePath(), damaged);
        restart();
        log().latest(300);

        // Each answer's row has this text once.
        const qsizetype readable = damaged.count(idOf(Attempt().difficulty).toUtf8());
        EXPECT_GT(readable, 200);
        expectToldOnce(
            QString("Answers: %1. Lessons: 0. Puzzles: 27.").arg(readable).toStdString());
        EXPECT_EQ(log().latest(300).size(), readable);
        EXPECT_EQ(listed(library(), {.text = "Mine"}).size(), puzzles);
    }
}

TEST_F(TroubleTest, ADamagedFileThatAnotherProgramHasOpenIsSalvagedOnceItCanBe)
{
    workAndClose();
    runSql("DROP TABLE steps");
    {
        QFile held(databasePath());
        ASSERT_TRUE(held.open(QIODevice::ReadOnly));
        restart();
        library().open(positionOf(easyLine(5)), "Meanwhile");
        // Windows must wait, and says so.
        ASSERT_TRUE(eventually([&] { return !troubles.empty(); }));
    }
    awaitDisk();
    EXPECT_THAT(troublesTold(), testing::Contains(testing::HasSubstr("set aside")));
    EXPECT_EQ(onDisk("puzzles"), 2);
}

TEST_F(TroubleTest, AJournalThatCannotBeRenamedKeepsItsDatabaseWithIt)
{
    const QString from = home.filePath("from.db");
    const QString to = home.filePath("to.db");
    for (const char* suffix : {"", "-wal", "-shm"}) {
        writeBytes(from + suffix, "data");
    }
    ASSERT_TRUE(QDir().mkpath(to + "-shm/in the way"));
    EXPECT_FALSE(renameWithJournals(from, to));
    EXPECT_THAT(QDir(home.path()).entryList(QDir::Files),
                testing::UnorderedElementsAre("from.db", "from.db-wal", "from.db-shm"));
}

TEST_F(TroubleTest, AConnectionForWorkSyncsFullyBeforeItsFirstWrite)
{
    const std::unique_ptr<Connection> connection = openForWork(databasePath(), now);
    EXPECT_EQ(connection->number("PRAGMA synchronous"), 2);
    EXPECT_EQ(connection->number("PRAGMA fullfsync"), 1);
}

TEST_F(TroubleTest, AnEmptyFileIsMentionedButANewProfileIsNot)
{
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
    workAndClose();
    writeBytes(databasePath(), {});
    restart();
    expectToGoOn(0, 0);
    expectToldOnce("was empty");
}

TEST_F(TroubleTest, AMissingTableCountsAsDamage)
{
    workAndClose();
    runSql("DROP TABLE steps");
    restart();
    library().open(positionOf(easyLine(5)), "Meanwhile");
    expectToldOnce("set aside");
    expectToGoOn(1, 2);
}

} // namespace
} // namespace wings
