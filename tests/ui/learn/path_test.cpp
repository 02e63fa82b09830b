#include "tests/ui/learn/learn_test.h"
#include "ui/pages/learn/course_screen.h"

#include <QAccessible>

namespace wings {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class PathTest : public LearnTest {
protected:
    /// What a screen reader says after a button's name.
    std::string descriptionOf(const QString& name)
    {
        return QAccessible::queryAccessibleInterface(button(name))
            ->text(QAccessible::Description)
            .toStdString();
    }

    QStringList openChapters()
    {
        QStringList titles;
        for (const course::Chapter& chapter : lessons.chapters()) {
            if (const QString title = appearance().plain(chapter.title);
                button(title)->isChecked()) {
                titles << title;
            }
        }
        return titles;
    }

    course::Course lessons;
};

TEST_F(PathTest, MarksWhatIsDoneAndWhatIsNextAndLocksNothing)
{
    skipTo(100);
    click("Skip the check");
    EXPECT_THAT(screenText(), Not(HasSubstr("Well done")));
    click("All lessons");
    EXPECT_THAT(descriptionOf("Why it works"), HasSubstr("Done"));
    EXPECT_THAT(descriptionOf("Where to strike"), testing::StartsWith("Next"));
    EXPECT_THAT(descriptionOf("Y-Wing"), HasSubstr("minutes left"));
    click("The whole family");
    click("Which wing is it?");
    EXPECT_EQ(run().lesson().outline.id, "telling-apart");
}

TEST_F(PathTest, OpensOnlyThePresentChapterAndBringsItIntoView)
{
    click("All lessons");
    EXPECT_THAT(openChapters(), ElementsAre("Y-Wing"));

    openLesson(lessons.chapterOn(Technique::WxyzRing).lessons.front().id);
    click("Learn");
    EXPECT_THAT(openChapters(), ElementsAre("WXYZ-Ring"));
    ASSERT_TRUE(eventually([&] { return !button("Recap card")->visibleRegion().isEmpty(); }));
}

TEST_F(PathTest, CallsAChapterDoneWithoutItsOptionalParts)
{
    for (const course::LessonOutline& lesson : lessons.chapterOn(Technique::YWing).lessons) {
        if (!lesson.isOptional()) {
            store().course().finish(lesson.id, lesson.teaches, course::mostStars);
        }
    }
    click("All lessons");
    EXPECT_THAT(openChapters(), ElementsAre("XYZ-Wing"));
    EXPECT_THAT(descriptionOf("Y-Wing"), HasSubstr("Done"));
    EXPECT_THAT(descriptionOf("Before wings"), HasSubstr("Optional"));
    click("Y-Wing");
    EXPECT_THAT(descriptionOf("Other views"), HasSubstr("Optional"));
}

TEST_F(PathTest, WorksByKeysAlone)
{
    click("All lessons");
    ASSERT_TRUE(button("Start")->hasFocus());
    const auto tabTo = [&](const QString& name) {
        for (int presses = 0; presses < 40 && !button(name)->hasFocus(); ++presses) {
            press(Qt::Key_Tab);
        }
    };
    tabTo("The whole family");
    EXPECT_FALSE(button("The whole family")->visibleRegion().isEmpty());
    press(Qt::Key_Return);
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    ASSERT_FALSE(visible<CourseScreen>());
    EXPECT_EQ(run().lesson().outline.id, "telling-apart");
}

} // namespace
} // namespace wings
