#include "tests/core/store/store_fixture.h"

namespace wings {
namespace {

using namespace std::chrono_literals;
using AttemptLogTest = StoreTest;

TEST_F(AttemptLogTest, EveryFieldSurvivesARestart)
{
    const Attempt attempt{now,
                          {Technique::WWing, QuestionKind::Zone},
                          Difficulty::Hard,
                          Verdict::MissedZoneCell,
                          3,
                          true,
                          4321ms,
                          AttemptSource::Lesson,
                          Verdict::OutsideKillZone,
                          true,
                          lessAMark(puzzleNeeding(Technique::YWing))};
    log().append({.time = now});
    log().append(attempt);
    restart();
    EXPECT_THAT(log().latest(5), testing::ElementsAre(Attempt{.time = now}, attempt));
    EXPECT_TRUE(log().isLoaded());
    EXPECT_EQ(log().learner().drills().size(), 1);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
}

TEST_F(AttemptLogTest, ALongLogLoadsInTheBackgroundAndMissesNoAnswerGivenMeanwhile)
{
    logMany(folder(), std::vector(2000, Attempt{.time = now}));
    restart();
    EXPECT_FALSE(log().isLoaded());
    log().append({.time = now});
    ASSERT_TRUE(eventually([&] { return log().isLoaded(); }));
    EXPECT_EQ(answers(), 2001);
    EXPECT_EQ(log().learner().answers(), 2001);
}

TEST_F(AttemptLogTest, TakesInTheAnswersAndTheResetOfAnotherCopy)
{
    Store other(folder());
    other.attempts().append({.time = now});
    log().append({.time = now});
    EXPECT_EQ(answers(), 2);

    ASSERT_TRUE(awaited(other.attempts().reset()).succeeded);
    log().append({.time = now});
    EXPECT_EQ(answers(), 1);
}

TEST_F(AttemptLogTest, ResetKeepsABackupOfItsOwnEachTimeAndSparesTheLibrary)
{
    log().append({.time = now});
    store->course().finish("y-wing-1", Technique::YWing);
    library().open(positionOf(easyLine(5)));

    const Outcome outcome = awaited(log().reset());
    ASSERT_TRUE(outcome.succeeded) << outcome.message.toStdString();
    ASSERT_TRUE(eventually([&] { return answers() == 0; }));
    EXPECT_TRUE(store->course().lessons().isEmpty());
    EXPECT_EQ(listed(library()).size(), 1);
    const QString backup = filesLike("*backup*").value(0);
    EXPECT_TRUE(outcome.message.contains(backup));

    ASSERT_TRUE(awaited(log().reset()).succeeded);
    EXPECT_EQ(filesLike("*backup*").size(), 2);

    store.reset();
    writeBytes(databasePath(), contentOf(folder() + '/' + backup));
    restart();
    EXPECT_EQ(answers(), 1);
    EXPECT_TRUE(store->course().lessons()["y-wing-1"].done);
}

TEST_F(AttemptLogTest, ExportsOneRecordAnAttempt)
{
    log().append({.time = now, .hints = 1, .duration = 2500ms});
    const QString path = home.filePath("progress.csv");
    ASSERT_TRUE(awaited(log().exportCsv(path)).succeeded);
    EXPECT_EQ(contentOf(path).toStdString(),
              "\xEF\xBB\xBFtime,technique,kind,difficulty,verdict,credit,hints,aids,seconds,source,"
              "drill,retry,position\r\n"
              "2027-01-15T08:00:00Z,y-wing,strike,easy,correct,0.8,1,no,2.5,practice,,no," +
                  toLibraryLine({}) + "\r\n");

    const Outcome refused = awaited(log().exportCsv(home.filePath("absent/progress.csv")));
    EXPECT_FALSE(refused.succeeded);
    EXPECT_THAT(refused.message.toStdString(), testing::HasSubstr("absent"));
}

TEST_F(AttemptLogTest, ALessonStaysDoneAndOpensItsTechniqueToPractice)
{
    store->course().reach("w-wing", 4);
    EXPECT_FALSE(store->learner().hasMet(Technique::WWing));
    store->course().finish("w-wing", Technique::WWing);
    store->course().reach("basics", 2);
    store->course().reach("w-wing", 1);
    restart();
    EXPECT_EQ(store->course().lessons(),
              (QHash<QString, LessonProgress>{{"w-wing", {1, true}}, {"basics", {2, false}}}));
    EXPECT_EQ(store->course().lastLesson(), "w-wing");
    EXPECT_TRUE(store->learner().hasMet(Technique::WWing));
}

TEST_F(AttemptLogTest, GoingBackToTheSameStepOfAnEarlierLessonMakesItTheLast)
{
    store->course().reach("basics", 2);
    store->course().reach("w-wing", 0);
    store->course().reach("basics", 2);
    EXPECT_EQ(store->course().lastLesson(), "basics");
}

} // namespace
} // namespace wings
