#include "techniques/catalogue.h"
#include "tests/ui/puzzles/puzzles_test.h"
#include "tutor/patterns/names.h"

#include <QTest>

namespace wings {
namespace {

class WalkThroughTest : public PuzzlesTest {
protected:
    /// The share of a cell's pixels that are painted in this colour.
    double shareOf(const QColor& colour, Cell cell)
    {
        const QImage image =
            board().grab(board().boardGeometry().cellRect(cell).toRect()).toImage();
        int matches = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                matches += static_cast<int>(image.pixel(x, y) == colour.rgb());
            }
        }
        return static_cast<double>(matches) / (image.width() * image.height());
    }
    CellSet cellsPainted(const Swatch& swatch)
    {
        CellSet painted;
        for (const Cell each : allCells) {
            if (shareOf(swatch.fill, each) > 0.2) {
                painted.insert(each);
            }
        }
        return painted;
    }
    Stage::Kind stageKind() { return visible<StagePlayer>()->shownStage().kind; }
};

TEST_F(WalkThroughTest, GoesFromPasteToTheLastStagePaintingEachPart)
{
    const Theme& theme = appearance().theme();
    open(coached::yWing);
    EXPECT_TRUE(cellsPainted(theme.pivot).empty());

    ask("Walk me through a wing", "Stage 1 of 7");
    EXPECT_THAT(screenText(), HasSubstr("Simple steps filled"));
    EXPECT_EQ(cellsPainted(theme.pivot), cells({"r2c3"}));
    EXPECT_TRUE(cellsPainted(theme.wing).empty());

    press(Qt::Key_Right);
    EXPECT_EQ(cellsPainted(theme.wing), cells({"r1c2", "r6c3"}));
    click(Candidate{cell("r2c3"), position().candidates(cell("r2c3")).first()});
    EXPECT_EQ(stageKind(), Stage::Kind::Case);
    // The pointer moves off, or what its cell sees would stay tinted.
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(&board(), &leave);
    press(Qt::Key_Space);
    click("Next");
    EXPECT_EQ(stageKind(), Stage::Kind::Either);

    press(Qt::Key_Right);
    EXPECT_EQ(cellsPainted(theme.pivot), cells({"r2c3"}));
    EXPECT_EQ(cellsPainted(theme.wing), cells({"r1c2", "r6c3"}));
    EXPECT_EQ(cellsPainted(theme.strike), cells({"r1c3", "r3c3", "r4c2", "r5c2", "r6c2"}));

    press(Qt::Key_Right);
    EXPECT_EQ(stageKind(), Stage::Kind::Result);
    ask("Strike the 9", "are now enough");
    EXPECT_FALSE(position().has(candidate("9r4c2")));
    EXPECT_FALSE(position().isFull());
}

TEST_F(WalkThroughTest, LetsTheLearnerPickAnotherWing)
{
    open(coached::yWing);
    ask("Walk me through a wing", "Stage 1 of 7");
    ask("Other ways on", "On this board");
    clickRow(1);
    click("Walk me through it");
    EXPECT_THAT(screenText(), HasSubstr("Two-String Kite"));
    EXPECT_TRUE(visible<StagePlayer>());
}

TEST_F(WalkThroughTest, ExplainsAFilesOwnWingEvenAfterThePuzzleWasFinished)
{
    const OpenFile request{writeFile("mine.txt", coached::yWing), true};
    window().open(request);
    ASSERT_TRUE(waitForText("Stage 1 of 7"));
    visible<StagePlayer>()->goTo(6);
    ask("Strike the 9", "are now enough");
    ask("Play them out", "Every row");

    window().open(request);
    ASSERT_TRUE(waitForText("Stage 1 of 7"));
    EXPECT_EQ(cellsAs(Role::Look::Pivot), cells({"r2c3"}));
}

TEST_F(WalkThroughTest, SaysPlainlyThatThereIsNoWingAndSpoilsNothing)
{
    open(coached::routine);
    ask("Walk me through a wing", "No wing needed");
    EXPECT_EQ(position(), coached::position(coached::routine));
}

TEST_F(WalkThroughTest, ExplainsAChainWhereNoWingApplies)
{
    open(coached::skyscraper);
    ask("Walk me through a wing", "Skyscraper");
    EXPECT_THAT(screenText(), HasSubstr("The next step is a chain"));
}

TEST_F(WalkThroughTest, RevealsADigitOnlyWhenAskedAndOwnsUpToIt)
{
    open(coached::beyond);
    ask("Walk me through a wing", "beyond the tutor");
    EXPECT_EQ(position().filledCells(), position().givens());
    ask("Reveal one digit", "not deduced");
    ask("Enter the", "Your move");
    EXPECT_EQ((position().filledCells() - position().givens()).size(), 1);
}

TEST_F(WalkThroughTest, EachSampleIsAtItsWing)
{
    click("My puzzles");
    click("More wings");
    for (const Technique wing : wingTechniques()) {
        // Once the library has a puzzle, the samples are folded.
        if (button(nameOf(wing)) == nullptr) {
            click("Samples");
        }
        click(nameOf(wing));
        ASSERT_TRUE(waitForText("Your move"));
        ask("Walk me through a wing", "Stage 1 of");
        EXPECT_EQ(findEveryWing(position()).at(0).technique, wing);
        EXPECT_THAT(screenText(), Not(HasSubstr("Simple steps")));
        click("All puzzles");
    }
}

TEST_F(WalkThroughTest, SaysFirstThatNoWingIsNeededAndOffersOneAsAnExtra)
{
    open(coached::needlessWing);
    ask("Walk me through a wing", "No wing needed");
    ask("Show me a wing anyway", "WXYZ-Wing");
    EXPECT_EQ(position().filledCells(), position().givens());
}

TEST_F(WalkThroughTest, SaysHowManyCellsItFilledAndListsTheSteps)
{
    const Position start = coached::position(coached::yWing);
    const int filled = (coached::position(coached::atYWing).filledCells() - start.givens()).size();
    open(coached::yWing);
    ask("Walk me through a wing", "filled " + std::to_string(filled) + " cells");
    ask("List those steps", "28 steps");
    ask("Close", "Stage 1 of 7");
    undo();
    EXPECT_EQ(position(), start);
}

} // namespace
} // namespace wings
