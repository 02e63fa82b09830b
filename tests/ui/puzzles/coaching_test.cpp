#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "tests/ui/puzzles/puzzles_test.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {
namespace {

using CoachingTest = PuzzlesTest;

TEST_F(CoachingTest, HintsClimbFromThereIsAWingToApplyingIt)
{
    open(coached::atYWing);
    ask("Hint", "There is a wing on the board");
    EXPECT_TRUE(scene().involved().empty());
    ask("Tell me more", "Watch the 9");
    click("Tell me more");
    EXPECT_EQ(scene().involved(), cells({"r2c3"}));

    click("Close");
    ask("Hint", "Hint 3 of 4");
    press(Qt::Key_H);
    EXPECT_EQ(cellsAs(Role::Look::Wing), cells({"r1c2", "r6c3"}));
    ask("Show the argument", "Stage 1 of 7");
    for (int stage = 0; stage < 7; ++stage) {
        press(Qt::Key_Space);
    }
    EXPECT_THAT(screenText(), HasSubstr("You can now enter"));
    EXPECT_FALSE(position().has(candidate("9r6c2")));
}

TEST_F(CoachingTest, ASimplerStepIsSaidFirstWithItsReason)
{
    open(coached::yWing);
    ask("Hint", "A simpler step first");
    ask("Tell me more", "Look in box 6");
    ask("Tell me more", "r5c9 has one candidate left");
    click("Enter the 9");
    EXPECT_EQ(position().valueAt(cell("r5c9")), Digit(9));
    EXPECT_EQ(scene().veiled, position().emptyCells());
}

TEST_F(CoachingTest, TheWingCanBeHintedAtDespiteASimplerStep)
{
    Position start = coached::position(coached::atYWing);
    start.erase(cell("r5c9"));
    open(start);
    ask("Hint", "There is a wing as well");
    ask("Hint at the wing instead", "Y-Wing");
}

TEST_F(CoachingTest, TheRoutineStepsAreListedAndAreOneUndo)
{
    open(coached::yWing);
    ask("Take me to the next wing", "A wing is here");
    EXPECT_EQ(position(), coached::position(coached::atYWing));
    EXPECT_TRUE(scene().involved().empty());
    ask("List the steps", "28 steps");
    EXPECT_EQ(visible<QListWidget>()->count(), 28);
    ask("Close", "A wing is here");
    undo();
    EXPECT_EQ(position(), coached::position(coached::yWing));
}

TEST_F(CoachingTest, AllWingsAreListedWithAPreview)
{
    open(coached::atYWing);
    const std::vector<Deduction> wings = waysOn(position());
    ask("All wings and steps here", std::to_string(wings.size()) + " found");
    EXPECT_THAT(wings, testing::IsSupersetOf(findWings(position())));
    for (const Deduction& wing : wings) {
        EXPECT_EQ(scene().roles, previewScene(position(), wing).roles);
        press(Qt::Key_Down);
    }
    clickRow(0);
    click("Take this step");
    EXPECT_FALSE(position().has(candidate("9r4c2")));
}

TEST_F(CoachingTest, SaysWhenThereAreNoWingsToList)
{
    open(diagram({{"r1c1", "12"}, {"r1c2", "12"}, {"r5c5", "7"}}), "Diagram");
    ask("All wings and steps here", "No wing strikes anything");
    ask("Add the", "found, easiest first");
    EXPECT_THAT(visible<QListWidget>()->item(0)->text().toStdString(), HasSubstr("single"));
}

TEST_F(CoachingTest, JudgesCellsPickedInAnyOrder)
{
    open(coached::atYWing);
    ask("Is this a wing?", "Your idea");
    EXPECT_FALSE(button("Check")->isEnabled());
    for (const char* name : {"r6c3", "r1c2", "r2c3"}) {
        click(cell(name));
    }
    ask("Check", "Yes: Y-Wing");
    EXPECT_EQ(cellsAs(Role::Look::Pivot), cells({"r2c3"}));
    ask("Make the strike", "You can now enter");
    EXPECT_FALSE(position().has(candidate("9r6c2")));
}

TEST_F(CoachingTest, JudgesAStrikeAndKeepsThePickForAnotherTry)
{
    open(coached::atYWing);
    ask("Is this a wing?", "Your idea");
    for (const char* name : {"r6c3", "r1c2", "r2c3"}) {
        click(cell(name));
    }
    click("Add a strike");
    click(candidate("9r7c2"));
    press(Qt::Key_J);
    EXPECT_THAT(screenText(), HasSubstr("r7c2 does not see"));
    click("Try again");
    EXPECT_EQ(cellsAs(Role::Look::Picked), cells({"r6c3", "r1c2", "r2c3"}));
}

TEST_F(CoachingTest, AClaimKeepsTheAidsAndCreditsTheFindApartFromTheStrike)
{
    open(coached::atYWing);
    click("Two-candidate cells");
    ask("Is this a wing?", "Your idea");
    EXPECT_TRUE(button("Two-candidate cells")->isChecked());
    for (const char* name : {"r6c3", "r1c2", "r2c3"}) {
        click(cell(name));
    }
    click("Add a strike");
    click(candidate("9r4c2"));
    ask("Check", "There is more to strike");
    EXPECT_THAT(screenText(), HasSubstr("You found the Y-Wing"));
    EXPECT_TRUE(cellsAs(Role::Look::Fault).empty());
}

TEST_F(CoachingTest, ThePathMarksItsWingsAndGoesToAStep)
{
    open(coached::yWing);
    ask("Solving path", "66 steps");
    const auto* list = visible<QListWidget>();
    EXPECT_FALSE(list->item(27)->font().bold());
    EXPECT_TRUE(list->item(28)->font().bold());
    clickRow(0);
    EXPECT_EQ(position(), coached::position(coached::yWing));
    clickRow(28);
    ask("Explain this step", "Stage 1 of 7");
    press(Qt::Key_Escape);
    ask("Play on from here", "Stuck?");
    EXPECT_EQ(position(), coached::position(coached::atYWing));
}

} // namespace
} // namespace wings
