#include "tests/support/stored_data.h"
#include "tests/ui/support/window_test.h"

#include <QAction>

namespace wings {
namespace {

using StartTest = WindowTest;

TEST_F(StartTest, ALongLogIsReadWithoutBeingAskedFor)
{
    restart([&] {
        logMany(profileFolder(),
                std::vector(2000, Attempt{.time = QDateTime::currentDateTimeUtc()}));
    });
    ASSERT_TRUE(eventually([&] { return store().attempts().isLoaded(); }));
    EXPECT_EQ(store().learner().answers(), 2000);
}

TEST_F(StartTest, TheWindowGetsItsIcon)
{
    ASSERT_TRUE(eventually([&] { return !window().windowIcon().pixmap(32).isNull(); }));
}

TEST_F(StartTest, ResumingALessonWritesNothing)
{
    window().open(OpenLesson{"y-wing-where"});
    restart();
    EXPECT_THAT(screenText(), testing::HasSubstr("Step 1 of"));
    EXPECT_EQ(contentOf(profileFolder() + "/wingtutor.db-wal"), "");
}

TEST_F(StartTest, UndoAndRedoAreOffUntilThereIsAPage)
{
    const MainWindow early(store(), window().settings(), 1);
    ASSERT_EQ(early.currentPage(), nullptr);
    QStringList off;
    for (const QAction* action : early.findChildren<QAction*>()) {
        if (!action->isEnabled()) {
            off << action->text();
        }
    }
    EXPECT_THAT(off, testing::IsSupersetOf({"&Undo", "&Redo"}));
}

} // namespace
} // namespace wings
