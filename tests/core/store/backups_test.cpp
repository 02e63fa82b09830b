#include "tests/core/store/store_fixture.h"

#include "store/database/database_file.h"
#include "store/database/schema.h"
#include "tests/support/bad_disk.h"

namespace wings {
namespace {

using testing::HasSubstr;

class BackupsTest : public StoreTest {
protected:
    Backups& backups() const { return store->backups(); }
    QString backupPath() const { return home.filePath("my backup.db"); }

    /// One answer and one puzzle more.
    void work()
    {
        log().append({.time = now});
        library().open(positionOf(easyLine(answers())));
    }

    void expectToHold(int count)
    {
        EXPECT_EQ(answers(), count);
        EXPECT_EQ(listed(library()).size(), count);
    }

    std::string whyNotRestored(const QString& path)
    {
        const Outcome outcome = awaited(backups().restore(path));
        EXPECT_FALSE(outcome.succeeded);
        return outcome.message.toStdString();
    }
};

TEST_F(BackupsTest, RestoringKeepsTheBackupAndWhatItReplaces)
{
    work();
    store->course().finish("basics", std::nullopt);
    ASSERT_TRUE(awaited(backups().backUp(backupPath())).succeeded);
    const QByteArray backup = contentOf(backupPath());
    work();
    work();

    const Outcome outcome = awaited(backups().restore(backupPath()));
    EXPECT_THAT(outcome.message.toStdString(), HasSubstr("Answers: 1. Lessons: 1. Puzzles: 1."));
    expectToHold(1);
    restart();
    expectToHold(1);
    EXPECT_EQ(contentOf(backupPath()), backup);

    const QStringList kept = filesLike("*replaced*");
    ASSERT_EQ(kept.size(), 1);
    EXPECT_TRUE(outcome.message.contains(kept[0]));
    ASSERT_TRUE(awaited(backups().restore(folder() + '/' + kept[0])).succeeded);
    expectToHold(3);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
}

TEST_F(BackupsTest, ARestoreWhileAnotherProgramHasTheFileOpenIsWholeOrNothing)
{
    work();
    ASSERT_TRUE(awaited(backups().backUp(backupPath())).succeeded);
    work();
    QFile held(databasePath());
    ASSERT_TRUE(held.open(QIODevice::ReadOnly));
    const Outcome outcome = awaited(backups().restore(backupPath()));
    // Windows renames no file that is open.
    if (!outcome.succeeded) {
        EXPECT_THAT(outcome.message.toStdString(), HasSubstr("may have it open"));
        expectToHold(2);
        held.close();
        ASSERT_TRUE(awaited(backups().restore(backupPath())).succeeded);
    }
    expectToHold(1);
    EXPECT_TRUE(QFile::remove(backupPath()));
}

TEST_F(BackupsTest, RestoringEndsAnImportAndTakesNothingFromIt)
{
    work();
    ASSERT_TRUE(awaited(backups().backUp(backupPath())).succeeded);
    QStringList lines;
    for (int number = 2; number <= 50'000; ++number) {
        lines.append(easyLine(number));
    }
    Importer& importer = library().importer();
    importer.importText(lines.join('\n'), "Book");
    importer.importText(easyLine(60'000), "Waiting");
    ASSERT_TRUE(eventually([&] { return awaited(library().find({})).size() > 1; }));
    ASSERT_TRUE(awaited(backups().restore(backupPath())).succeeded);
    awaitImport(importer);
    expectToHold(1);
}

TEST_F(BackupsTest, UnfinishedWorkIsInABackupAndGoesWithAReset)
{
    Round round({{Technique::YWing, QuestionKind::Strike}}, 1);
    round.ask(fill(round.nextOrder({}, now)).value(), now);
    UnfinishedWork& unfinished = store->unfinished();
    unfinished.keep(round);
    unfinished.keep(round, "a-lesson");
    unfinished.keep({positionOf(easyLine(3)), cell("r2c3")});
    ASSERT_TRUE(awaited(backups().backUp(backupPath())).succeeded);

    ASSERT_TRUE(awaited(log().reset()).succeeded);
    EXPECT_FALSE(unfinished.round() || unfinished.round("a-lesson"));
    EXPECT_EQ(unfinished.draft().position, Position());

    ASSERT_TRUE(awaited(backups().restore(backupPath())).succeeded);
    EXPECT_EQ(unfinished.round().value().entries().at(0).question.wing,
              round.entries().at(0).question.wing);
    EXPECT_TRUE(unfinished.round("a-lesson"));
    EXPECT_EQ(unfinished.draft().position, positionOf(easyLine(3)));
    EXPECT_EQ(unfinished.draft().cursor, cell("r2c3"));
}

TEST_F(BackupsTest, AProfileOfVersionOneCanBeRestored)
{
    writeBytes(backupPath(),
               contentOf(WINGS_SOURCE_DIR "/tests/durability/fixtures/version-1/wingtutor.db"));
    ASSERT_TRUE(awaited(backups().restore(backupPath())).succeeded);
    EXPECT_EQ(answers(), Connection(uriOfFile(backupPath()))
                             .number("SELECT count(*) FROM attempts WHERE NOT retry"));
    EXPECT_FALSE(library().isEmpty());
}

TEST_F(BackupsTest, WhatIsNoSoundBackupChangesNothing)
{
    work();
    EXPECT_THAT(whyNotRestored(backupPath()), HasSubstr("cannot be opened"));
    ASSERT_TRUE(awaited(backups().backUp(backupPath())).succeeded);
    const QByteArray sound = contentOf(backupPath());
    Connection(uriOfFile(backupPath())).run("PRAGMA user_version = 99");
    EXPECT_THAT(whyNotRestored(backupPath()), HasSubstr("newer version"));
    for (const QByteArray& content :
         {QByteArray(), QByteArray("Dear diary"), sound.chopped(4096)}) {
        writeBytes(backupPath(), content);
        EXPECT_THAT(whyNotRestored(backupPath()), HasSubstr("not a backup"));
    }
    writeBytes(backupPath(), sound);
    Connection(uriOfFile(backupPath())).run("DROP TABLE steps");
    EXPECT_THAT(whyNotRestored(backupPath()), HasSubstr("not a backup"));
    expectToHold(1);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
}

TEST_F(BackupsTest, ABackupReplacesAFileWholeOrNotAtAllAndNeverTheDatabase)
{
    work();
    EXPECT_FALSE(awaited(backups().backUp(databasePath())).succeeded);
    writeBytes(backupPath(), "older");
    {
        const FullDisk disk(5000);
        EXPECT_FALSE(awaited(backups().backUp(backupPath())).succeeded);
    }
    EXPECT_EQ(contentOf(backupPath()), "older");
    EXPECT_TRUE(awaited(backups().backUp(backupPath())).succeeded);
    EXPECT_THAT(QDir(home.path()).entryList(QDir::Files), testing::ElementsAre("my backup.db"));
    expectToHold(1);
}

TEST_F(BackupsTest, WorkThatCannotBeSavedCanStillBeBackedUp)
{
    Connection(uriOfFile(databasePath())).transact([&] {
        work();
        ASSERT_TRUE(awaited(backups().backUp(backupPath())).succeeded);
        EXPECT_THAT(whyNotRestored(backupPath()), HasSubstr("cannot save"));
        store.reset();
    });
    restart();
    expectToHold(0);
    ASSERT_TRUE(awaited(backups().restore(backupPath())).succeeded);
    expectToHold(1);
}

TEST_F(BackupsTest, OneIsMadeBeforeAMigrationAndAtNoOtherStart)
{
    work();
    restart();
    store.reset();
    EXPECT_THAT(filesLike("*upgrade*"), testing::IsEmpty());
    Migrations later = migrations();
    later.push_back({"DELETE FROM attempts"});
    EXPECT_EQ(openForWork(databasePath(), now, later)->number("SELECT count(*) FROM attempts"), 0);

    ASSERT_EQ(filesLike("*upgrade*").size(), 1);
    Connection before(uriOfFile(folder() + '/' + filesLike("*upgrade*")[0]));
    EXPECT_EQ(versionOf(before), schemaVersion());
    EXPECT_EQ(before.number("SELECT count(*) FROM attempts"), 1);
}

TEST(Uri, OfANetworkPathHasNoHost)
{
    // SQLite refuses any host but localhost.
    EXPECT_EQ(uriOfFile("//server/share/a b.db", "mode=ro"),
              "file:////server/share/a%20b.db?mode=ro");
}

} // namespace
} // namespace wings
