#include "solve/generator.h"
#include "tests/durability/learner_at_work.h"
#include "tests/support/bad_disk.h"
#include "tests/support/stored_data.h"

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

    /// The warning is there; once it is dismissed, answers and edits go on and it does not return.
    void expectToldOnceAndToGoOn(const std::string& warning)
    {
        ASSERT_TRUE(waitForText(warning)) << screenText();
        click("Dismiss");
        const std::size_t before = store().attempts().latest(99).size();
        answerOnce();
        answer();
        Random random(1);
        openPuzzle(lineOf(generate(Technique::YWing, random).puzzle));
        const std::string edited = enterDigit(random);

        EXPECT_EQ(store().attempts().latest(99).size(), before + 2);
        EXPECT_EQ(toLine(listed(store().library()).at(0).position), edited);
        EXPECT_THAT(screenText(), testing::Not(HasSubstr(warning)));
    }
};

TEST_F(WindowInTrouble, AFullDisk)
{
    answerOnce();
    {
        const FullDisk disk(0);
        answer();
        expectToldOnceAndToGoOn("is full");
    }
    restart();
    EXPECT_EQ(store().attempts().latest(99).size(), 1);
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
    const QFileInfoList aside = QDir(profileFolder()).entryInfoList({"*damaged*.db"});
    ASSERT_EQ(aside.size(), 1);
    expectToldOnceAndToGoOn(aside[0].filePath().toStdString());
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
