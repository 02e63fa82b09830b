#include "tests/ui/frame/player_fixture.h"
#include "ui/panels/steps/step_frame.h"

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>

namespace wings {
namespace {

using testing::HasSubstr;

TEST_F(PlayerTest, StepsByButtonsKeysAndBar)
{
    click("Next");
    press(Qt::Key_Right);
    press(Qt::Key_Space);
    EXPECT_EQ(player().index(), 3);
    press(Qt::Key_Left);
    click("Back");
    EXPECT_EQ(player().index(), 1);

    auto* bar = visible<StageBar>();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->segmentRect(6).center().toPoint());
    EXPECT_THAT(screenText(), HasSubstr("Stage 7 of 7"));
    const QSignalSpy finished(&player(), &StagePlayer::finished);
    press(Qt::Key_Right);
    EXPECT_EQ(finished.size(), 0);
    click("Done");
    EXPECT_EQ(finished.size(), 1);
}

TEST_F(PlayerTest, ClickingAPivotDigitSupposesIt)
{
    click(candidate("8r4c3"));
    EXPECT_THAT(screenText(), HasSubstr("Suppose r4c3 is 8"));
    press(Qt::Key_Right);
    EXPECT_THAT(screenText(), HasSubstr("Either way"));
}

TEST_F(PlayerTest, DrawsOneCaseAtATimeThroughToTheTarget)
{
    const auto discs = [&] {
        CandidateSet drawn;
        for (const Emphasis& each : board().scene().emphases) {
            if (each.style == Emphasis::Style::True) {
                drawn.insert(each.candidate);
            }
        }
        return drawn;
    };
    for (int stage = 0; stage < 5; ++stage) {
        press(Qt::Key_PageDown);
    }
    EXPECT_TRUE(discs().empty());
    EXPECT_EQ(board().scene().arms.size(), 2U);
    EXPECT_TRUE(board().scene().arrows.empty());
    click("If 8");
    EXPECT_EQ(discs(), candidates({"8r4c3", "5r9c3"}));
    EXPECT_EQ(board().scene().arrows.back().to, candidate("8r9c3"));
    // With several targets, the houses that reach them stand in for a tangle of arrows.
    EXPECT_FALSE(board().scene().regions.empty());
    EXPECT_GT(board().scene().targets.size(), 1);
    click("Either way");
    EXPECT_TRUE(discs().empty());
}

TEST_F(PlayerTest, AnyOtherCandidateAsksWhyByMouseOrKeys)
{
    click(candidate("5r6c9"));
    EXPECT_THAT(screenText(), HasSubstr("Why this does not strike the 5 in r6c9"));
    press(Qt::Key_Escape);
    EXPECT_THAT(screenText(), HasSubstr("Stage 1 of 7"));

    board().setFocus();
    press(Qt::Key_Down);
    press(Qt::Key_Right);
    press(Qt::Key_5);
    EXPECT_THAT(screenText(), HasSubstr("Why the 5 in r7c1 goes"));
}

TEST_F(PlayerTest, TabVisitsEveryControlInTheOrderShown)
{
    player().goTo(1);
    board().setFocus();
    for (const char* next : {"Close", "Back", "Next"}) {
        press(Qt::Key_Tab);
        EXPECT_EQ(window().focusWidget(), button(next)) << next;
    }
    press(Qt::Key_Backtab, Qt::ShiftModifier);
    EXPECT_EQ(window().focusWidget(), button("Back"));
}

TEST_F(PlayerTest, AKeySkipsTheAnimationOfACase)
{
    setPreferences({.reducedMotion = false});
    player().goTo(2);
    ASSERT_TRUE(board().isPlaying());
    QTest::keyClick(window().focusWidget(), Qt::Key_Space);
    EXPECT_FALSE(board().isPlaying());
    EXPECT_EQ(player().index(), 2);
}

TEST_F(PlayerTest, AChangeOfWordsReachesTheStageOnShow)
{
    setPreferences({.wording = {CellNames::Lettered, RoleNames::HingePincer}});
    EXPECT_THAT(screenText(), HasSubstr("Start at the hinge\nD3 has only two candidates"));
    EXPECT_NE(button("Next: the pincers"), nullptr);
}

TEST_F(PlayerTest, CopiesTheArgumentAndThePicture)
{
    press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("6. Strike the 5"));

    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    const QImage picture = QApplication::clipboard()->image();
    int pivotPixels = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            pivotPixels += picture.pixelColor(x, y) == Theme::light().pivot.fill ? 1 : 0;
        }
    }
    EXPECT_GT(pivotPixels, 2000);
}

} // namespace
} // namespace wings
