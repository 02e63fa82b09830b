#include "app/trainer/drawing/camera.h"
#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/ui/support/exercise_test.h"

namespace wings {
namespace {

class Screenshot : public ExerciseTest {
protected:
    void save(const QString& name) { saveAs(WINGS_SOURCE_DIR "/docs/images/" + name + ".png"); }
    /// A frame of the animation, in the working folder.
    void saveFrame() { saveAs(QString("frame-%1.png").arg(m_frames++)); }

private:
    void saveAs(const QString& path)
    {
        QTest::mouseMove(window().windowHandle(), QPoint(1, window().height() / 2));
        QCoreApplication::processEvents();
        EXPECT_TRUE(window().grab().save(path));
    }

    int m_frames = 0;
};

/// A position whose first wing is a box-shaped Y-Wing with room to breathe, and two targets.
Position photogenicPosition()
{
    Random random(1);
    for (;;) {
        const Position position = generate(Technique::YWing, random).stalled;
        const Deduction wing = findWings(position).front();
        const int rows = wing.cells.last().row() - wing.cells.first().row();
        if (wing.strikes.size() == 2 && rows >= 5 && position.emptyCells().size() >= 40) {
            return position;
        }
    }
}

TEST_F(Screenshot, FirstMinute)
{
    saveFrame();
    for (const Move& move : exercise().openTask()->solution()) {
        make({move});
        saveFrame();
    }
    click("Next");
    saveFrame();
}

TEST_F(Screenshot, Found)
{
    const Position position = photogenicPosition();
    paste(QString::fromStdString(toLibraryLine(position)));
    ASSERT_TRUE(waitForText("Your move"));
    // The notice tells how long the search took.
    QTest::qWait(12'000);
    for (const Candidate strike : findWings(position).front().strikes.list()) {
        click(strike, Qt::RightButton);
    }
    ASSERT_TRUE(waitForText("You found"));
    save("found");
}

TEST_F(Screenshot, Walkthrough)
{
    paste(QString::fromStdString(toLibraryLine(photogenicPosition())));
    ASSERT_TRUE(waitForText("Your move"));
    press(Qt::Key_W);
    ASSERT_TRUE(waitForText("Stage 1 of 7"));
    for (int stage = 1; stage < 6; ++stage) {
        click("Next");
    }
    save("walkthrough");
}

TEST_F(Screenshot, Picture)
{
    Random random(3);
    drawing::Style style = drawn::plainStyle(70);
    style.paper = style.givenFill = QColor(250, 244, 228);
    style.givenFont = QFont("Caladea", 12, QFont::Bold);
    style.entryInk = QColor(40, 60, 150);
    drawing::Board page = drawing::Board::of(drawn::game(3));
    int penned = 0;
    for (drawing::Content& content : page.cells) {
        content.marks = {};
        content.isHandwritten = content.isEntry;
        if (content.isEntry && ++penned > 4) {
            content = {};
        }
    }
    const QImage photo =
        drawing::posed(drawn::grid(page, style), {.turn = 8, .tilt = 0.1}, {1200, 1100});
    window().open(OpenPicture{.image = drawing::photographed(photo, 0.8, random)});
    ASSERT_TRUE(waitForText("to compare"));
    save("picture");
}

TEST_F(Screenshot, Lesson)
{
    window().open(OpenLesson{"y-wing-where"});
    click("Show me");
    save("lesson");
}

TEST_F(Screenshot, Search)
{
    window().open(OpenLesson{"y-wing-finding"});
    ASSERT_TRUE(eventually([&] { return button("Sort neighbours") != nullptr; }));
    click("Sort neighbours");
    click(findAll(Technique::YWing, board().scene().position).at(0).pivot.first());
    save("search");
}

TEST_F(Screenshot, Practice)
{
    window().open(Practise{{Technique::YWing, QuestionKind::Strike}});
    ASSERT_TRUE(eventually([&] { return button("Check") != nullptr; }));
    const Scene scene = board().scene();
    const CellSet pattern =
        scene.cellsLooking(Role::Look::Pivot) | scene.cellsLooking(Role::Look::Wing);
    const Deduction wing = recognise(Technique::YWing, scene.position, pattern).at(0);
    const Digit digit = wing.digits.first();
    const CellSet decoys = (scene.position.cellsWith(digit) - pattern - wing.zone) &
                           (peers(wing.wings.first()) | peers(wing.wings.last()));
    ASSERT_FALSE(decoys.empty());
    click(Candidate{decoys.first(), digit});
    click("Check");
    click("See why");
    save("practice");
}

} // namespace
} // namespace wings
