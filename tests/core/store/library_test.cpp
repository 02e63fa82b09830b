#include "tests/core/store/store_fixture.h"

#include "solve/solutions.h"
#include "store/database/csv_export.h"

namespace wings {
namespace {

using Snapshots = std::vector<Snapshot>;

class LibraryTest : public StoreTest {
protected:
    const Position start = puzzleNeeding(Technique::YWing);
};

TEST_F(LibraryTest, KeepsTheHistoryAndItsCursorThroughUndoAndANewBranch)
{
    SavedPuzzle puzzle = library().open(start, "Monday");
    EXPECT_FALSE(puzzle.resumed);
    library().save(puzzle,
                   Snapshots{start, lessAMark(start), lessAMark(start, 1), lessAMark(start, 2)}, 3);
    const Snapshots branch{start, lessAMark(start, 5), lessAMark(start, 6)};
    library().save(puzzle, branch, 2);
    library().save(puzzle, branch, 1);
    restart();

    const SavedPuzzle resumed = library().open(library().lastOpened().value()).value();
    EXPECT_EQ(resumed.history, branch);
    EXPECT_EQ(resumed.cursor, 1);
    EXPECT_EQ(resumed.name, "Monday");
}

TEST_F(LibraryTest, KeepsCornerNotesAndColoursWithEachStep)
{
    const Snapshot noted(start, {.cornerNotes = {candidate("5r1c1"), candidate("5r2c2")}});
    Snapshot coloured = noted;
    coloured.annotations.cellColours[cell("r9c9")] = Colour::Grey;
    coloured.annotations.candidateColours[candidate("5r1c1")] = Colour::Blue;
    SavedPuzzle puzzle = library().open(noted);
    EXPECT_THAT(puzzle.history, testing::ElementsAre(noted));
    library().save(puzzle, Snapshots{noted, coloured}, 1);
    restart();
    EXPECT_THAT(library().open(noted).history, testing::ElementsAre(noted, coloured));
}

TEST_F(LibraryTest, TheSameGivensResumeAndNewMarksBecomeTheLatestStep)
{
    SavedPuzzle puzzle = library().open(start);
    library().save(puzzle, Snapshots{start, lessAMark(start)}, 1);

    const SavedPuzzle again = library().open(start);
    EXPECT_TRUE(again.resumed);
    EXPECT_EQ(again.position(), lessAMark(start));

    const SavedPuzzle marked = library().open(lessAMark(start, 3));
    EXPECT_THAT(marked.history, testing::ElementsAre(start, lessAMark(start), lessAMark(start, 3)));
    EXPECT_EQ(marked.cursor, 2);
    EXPECT_EQ(names().size(), 1);
}

TEST_F(LibraryTest, DiagramsWithoutGivensAreNotRepeatsOfEachOther)
{
    library().open(diagram({{"r1c1", "12"}}));
    library().open(diagram({{"r1c1", "13"}}));
    library().open(diagram({{"r1c1", "12"}}));
    EXPECT_EQ(names().size(), 2);
}

TEST_F(LibraryTest, TagsFollowTheGivensAndFinishingIsNoted)
{
    const auto needs = [&](Technique technique) {
        return !names({.technique = technique}).isEmpty();
    };
    SavedPuzzle puzzle = library().open(start);
    ASSERT_TRUE(eventually([&] { return needs(Technique::YWing); }));
    EXPECT_FALSE(listed(library()).at(0).finished);

    const Position other = puzzleNeeding(Technique::XyzWing);
    library().save(puzzle, Snapshots{start, other, uniqueSolution(other).value()}, 2);
    ASSERT_TRUE(eventually([&] { return needs(Technique::XyzWing); }));
    EXPECT_FALSE(needs(Technique::WxyzWing));
    EXPECT_TRUE(listed(library()).at(0).finished);
    EXPECT_THAT(awaited(library().sampleWithWings({}, 5, 1)), testing::ElementsAre(other));
}

TEST_F(LibraryTest, SearchFindsEveryWordInAnyCaseAndKnowsNoWildcards)
{
    library().open(positionOf(easyLine(1)), QStringLiteral("Été à Zürich"));
    library().open(positionOf(easyLine(2)), "100% hard'; DROP TABLE puzzles; --");
    EXPECT_EQ(names({QStringLiteral(" ZÜR  été ")}), QStringList{QStringLiteral("Été à Zürich")});
    EXPECT_EQ(names({"%"}).size(), 1);
    EXPECT_EQ(names({"_"}).size(), 0);
    EXPECT_EQ(names({"'; drop"}).size(), 1);
}

TEST_F(LibraryTest, ListsTheLastOpenedFirstAndRenames)
{
    const PuzzleId first = library().open(positionOf(easyLine(1)), "a").id;
    library().open(positionOf(easyLine(2)), "b");
    EXPECT_EQ(names(), (QStringList{"b", "a"}));
    library().open(first);
    library().rename(first, " c ");
    library().rename(first, "  ");
    EXPECT_EQ(names(), (QStringList{"c", "b"}));
}

TEST_F(LibraryTest, ResumesTheLastPuzzleWithoutNotingItAsOpenedAgain)
{
    EXPECT_FALSE(library().resume());
    library().open(positionOf(easyLine(1)));
    SavedPuzzle puzzle = library().open(start);
    library().save(puzzle, Snapshots{start, lessAMark(start)}, 1);
    const QDateTime opened = listed(library()).front().lastOpened;
    now = now.addDays(1);
    restart();
    EXPECT_EQ(library().resume().value_or(SavedPuzzle()).history, puzzle.history);
    EXPECT_EQ(listed(library()).front().lastOpened, opened);
}

TEST_F(LibraryTest, NamesStayTextInAnExport)
{
    library().open(start, R"csv(=HYPERLINK("x","y"))csv");
    const QString path = home.filePath("library.csv");
    ASSERT_TRUE(awaited(library().exportCsv({}, path)).succeeded);
    EXPECT_THAT(contentOf(path).toStdString(),
                testing::HasSubstr(toLine(start) + R"csv(,"'=HYPERLINK(""x"",""y"")",)csv"));
    EXPECT_EQ(csvRecord({"+1", "-2", " @a", "a;=b", "two\nlines", "a-b"}).toStdString(),
              "'+1,'-2,' @a,\"a;=b\",\"two\nlines\",a-b\r\n");
}

TEST_F(LibraryTest, NumbersPuzzlesThatAreNamedInTheSameMinute)
{
    const QString first = library().open(start).name;
    EXPECT_EQ(library().open(positionOf(easyLine(1))).name, first + " (2)");
    EXPECT_EQ(library().open(positionOf(easyLine(2))).name, first + " (3)");
    EXPECT_EQ(library().open(start).name, first);
}

} // namespace
} // namespace wings
