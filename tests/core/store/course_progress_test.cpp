#include "tests/core/store/store_fixture.h"

namespace wings {
namespace {

class CourseProgressTest : public StoreTest {
protected:
    using Lessons = QHash<QString, LessonProgress>;

    static QString fixtureOf(int version)
    {
        return QString(WINGS_SOURCE_DIR "/tests/durability/fixtures/version-%1/wingtutor.db")
            .arg(version);
    }

    void openVersion(int version)
    {
        store.reset();
        QDir(folder()).removeRecursively();
        QDir().mkpath(folder());
        writeBytes(databasePath(), contentOf(fixtureOf(version)));
        restart();
    }

    CourseProgress& course() const { return store->course(); }
};

TEST_F(CourseProgressTest, KeepsTheMostStarsAndTheUnaidedStepsOfThePresentRun)
{
    course().finish("basics", std::nullopt, 3);
    course().finish("basics", std::nullopt, 1);
    course().reach("basics", 2, 0b01);
    course().reach("basics", 2, 0x8000'0001);
    restart();
    EXPECT_EQ(course().lessons(), (Lessons{{"basics", {2, true, 3, 0x8000'0001}}}));
}

TEST_F(CourseProgressTest, AResetForgetsTheStars)
{
    course().finish("basics", std::nullopt, 3);
    ASSERT_TRUE(awaited(log().reset()).succeeded);
    course().reach("basics", 1);
    EXPECT_EQ(course().lessons(), (Lessons{{"basics", {1, false}}}));
}

TEST_F(CourseProgressTest, ALessonFinishedBeforeThereWereStarsStaysFinishedAndCanEarnThem)
{
    openVersion(1);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
    EXPECT_EQ(course().lessons(), (Lessons{{"first", {5, true}}, {"second", {2, false}}}));
    EXPECT_EQ(filesLike("*before-upgrade*").size(), 1);
    course().finish("first", Technique::XyzWing, 2);
    EXPECT_EQ(course().lessons()["first"].stars, 2);
}

TEST_F(CourseProgressTest, ABackupFromBeforeThereWereStarsIsRestored)
{
    course().finish("first", std::nullopt, 3);
    const QString backup = home.filePath("old.db");
    writeBytes(backup, contentOf(fixtureOf(1)));
    ASSERT_TRUE(awaited(store->backups().restore(backup)).succeeded);
    EXPECT_EQ(course().lessons(), (Lessons{{"first", {5, true}}, {"second", {2, false}}}));
}

TEST_F(CourseProgressTest, AProfileOfVersion2KeepsItsStars)
{
    openVersion(2);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
    EXPECT_EQ(course().lessons(),
              (Lessons{{"first", {5, true, 3}}, {"second", {2, false, 0, 0b10}}}));
}

} // namespace
} // namespace wings
