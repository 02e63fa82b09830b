#include "tests/ui/puzzles/puzzles_test.h"

#include <QClipboard>

namespace wings {
namespace {

class ForumTest : public PuzzlesTest {
protected:
    std::string copied(const QString& entry)
    {
        QApplication::clipboard()->clear();
        for (QAction* action : window().findChildren<QAction*>()) {
            if (action->text().remove(u'&') == entry) {
                action->trigger();
            }
        }
        EXPECT_TRUE(eventually([] { return !QApplication::clipboard()->text().isEmpty(); }));
        return QApplication::clipboard()->text().toStdString();
    }
};

TEST_F(ForumTest, AnAnswerStartsFromTheBoardAsItWasOpened)
{
    open(coached::yWing);
    ask("Skip to the hard part", "There is a wing on the board");
    ask("Walk me through a wing", "Stage 1");
    const std::string answer = copied("Copy as a Forum Answer");
    EXPECT_THAT(answer, testing::StartsWith("First, from your board:"));
    EXPECT_THAT(answer, HasSubstr("Wing: strikes"));
    EXPECT_THAT(answer, Not(HasSubstr("Not proved")));
    EXPECT_THAT(copied("Copy as a Forum Hint"), HasSubstr("**Hint: "));
}

TEST_F(ForumTest, AnyStepOfAListCanBeTheAnswer)
{
    open(coached::yWing);
    ask("Solving path", "steps");
    clickRow(0);
    EXPECT_THAT(copied("Copy as a Forum Answer").substr(0, 40), HasSubstr("single: places"));
    clickRow(28);
    EXPECT_THAT(copied("Copy as a Forum Answer"), HasSubstr("Wing: strikes"));
}

} // namespace
} // namespace wings
