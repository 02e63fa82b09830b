#include "tests/core/store/store_fixture.h"

namespace wings {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class OrganiserTest : public StoreTest {
protected:
    Organiser& organiser() const { return library().organiser(); }
    void settle() const
    {
        ASSERT_TRUE(eventually([&] { return !organiser().isBusy(); }));
    }

    std::vector<PuzzleId> idsIn(const QString& collection) const
    {
        settle();
        return awaited(library().find({.collection = collection}));
    }

    std::vector<Collection> collections() const
    {
        settle();
        return awaited(library().survey()).collections;
    }

    SavedPuzzle workOn(const Position& position, const QString& name = {}) const
    {
        SavedPuzzle puzzle = library().open(position, name);
        library().save(puzzle, std::vector<Snapshot>{position, lessAMark(position)}, 1);
        return puzzle;
    }

    const Position start = puzzleNeeding(Technique::YWing);
};

TEST_F(OrganiserTest, EachImportIsACollectionApartFromOnesOwnWork)
{
    library().open(start, "Mine");
    EXPECT_EQ(importEasy("Book", 1, 3).collection, "Book");
    EXPECT_EQ(importEasy("Book", 4, 5).collection, "Book (2)");
    // The same file again, with one more puzzle at its end.
    EXPECT_EQ(importEasy("Book", 1, 4).added, 1);
    EXPECT_THAT(collections(), ElementsAre(Collection{"Book", 4}, Collection{"Book (2)", 2}));
    EXPECT_THAT(names({.collection = ""}), ElementsAre("Mine"));
    EXPECT_EQ(names().size(), 7);
}

TEST_F(OrganiserTest, AHandfulThatCameWithAnOpenedPuzzleMakesNoCollection)
{
    library().open(start);
    library().importer().importText(lineOf(start) + '\n' + easyLine(1), "Pasted", start);
    awaitImport(library().importer());
    EXPECT_EQ(idsIn("").size(), 2);
}

TEST_F(OrganiserTest, ALargeCollectionGoesWholeAndComesBackWithItsWork)
{
    library().open(start, "Mine");
    importEasy("Book", 1, 1100);
    const SavedPuzzle worked = workOn(positionOf(easyLine(1023)));
    organiser().removeCollection("Book");
    EXPECT_THAT(collections(), IsEmpty());
    EXPECT_THAT(names(), ElementsAre("Mine"));

    organiser().undo();
    EXPECT_THAT(collections(), ElementsAre(Collection{"Book", 1100}));
    EXPECT_EQ(library().open(worked.id)->history, worked.history);
    EXPECT_FALSE(organiser().canUndo());
}

TEST_F(OrganiserTest, ChangesAskedForAtOnceAreMadeAndUndoneInOrder)
{
    importEasy("A", 1, 3);
    importEasy("B", 4, 5);
    const std::vector<PuzzleId> a = idsIn("A");
    organiser().move({a[0]}, "");
    organiser().remove({a[1]});
    organiser().remove({a[1]});
    organiser().renameCollection("A", "  ");
    organiser().renameCollection("A", " B ");
    EXPECT_THAT(collections(), ElementsAre(Collection{"B", 3}));

    organiser().undo();
    organiser().undo();
    EXPECT_THAT(idsIn("A"), ElementsAre(a[1], a[2]));
    organiser().undo();
    organiser().undo();
    EXPECT_THAT(collections(), ElementsAre(Collection{"A", 3}, Collection{"B", 2}));
}

TEST_F(OrganiserTest, WhatWasDeletedIsListedAfterARestartAndCanBeBroughtBack)
{
    const SavedPuzzle worked = workOn(start, "Mine");
    library().importer().importText(lineOf(start) + '\n' + toLibraryLine(lessAMark(start)).c_str(),
                                    "Both");
    awaitImport(library().importer());
    organiser().remove(awaited(library().find({})));
    settle();
    restart();
    EXPECT_EQ(awaited(library().survey()).deleted, 3);

    organiser().recover(awaited(library().find({.deleted = true})));
    EXPECT_THAT(collections(), ElementsAre(Collection{"Both", 2}));
    EXPECT_EQ(library().read(worked.id)->history, worked.history);
    organiser().undo();
    settle();
    EXPECT_THAT(names(), IsEmpty());
}

TEST_F(OrganiserTest, NoCollectionTakesTheNameOfABuiltInList)
{
    EXPECT_EQ(importEasy("my own", 1, 2).collection, "my own (2)");
    organiser().renameCollection("my own (2)", "Recently deleted");
    EXPECT_THAT(collections(), ElementsAre(Collection{"my own (2)", 2}));
}

TEST_F(OrganiserTest, WhatWasDeletedIsErasedByADeletionThirtyDaysLater)
{
    organiser().remove({workOn(start).id});
    settle();
    EXPECT_EQ(library().lastOpened(), std::nullopt);
    now = now.addDays(31);
    organiser().remove({library().open(positionOf(easyLine(1)), "Later").id});
    organiser().undo();
    organiser().undo();
    settle();
    EXPECT_THAT(names(), ElementsAre("Later"));
}

TEST_F(OrganiserTest, UndoAfterTheSameImportListsEachPuzzleOnceAndKeepsAllWork)
{
    importEasy("Old", 509, 512);
    workOn(positionOf(easyLine(509)));
    workOn(positionOf(easyLine(511)));
    organiser().removeCollection("Old");
    settle();
    importEasy("Old", 509, 512);
    for (const PuzzleId id : idsIn("Old")) {
        library().rename(id, library().read(id)->name.replace("Old", "New"));
    }
    workOn(positionOf(easyLine(510)));
    workOn(positionOf(easyLine(511)));
    organiser().undo();
    settle();
    EXPECT_THAT(names({.order = LibraryOrder::Name}),
                ElementsAre("New 2", "New 3", "Old 1", "Old 3", "Old 4"));
}

TEST_F(OrganiserTest, MendedCluesStayOnePuzzleAndUndoLeadsBack)
{
    const Position typo =
        positionOf(lineOf(start).replace(start.emptyCells().first().index(), 1, "1"));
    library().open(start, "Untouched");
    const SavedPuzzle before = workOn(typo, "Monday");
    const SavedPuzzle mended = library().mendClues(before.id, start);
    EXPECT_THAT(mended.history, ElementsAre(typo, lessAMark(typo), start));
    EXPECT_THAT(names(), ElementsAre("Monday"));
    ASSERT_TRUE(eventually([&] { return names({.technique = Technique::YWing}).size() == 1; }));
}

TEST_F(OrganiserTest, MendedCluesThatAreInHandAlreadyResumeThatWork)
{
    const SavedPuzzle right = workOn(start, "Right");
    const PuzzleId typo = library().open(positionOf(easyLine(1)), "Typo").id;
    EXPECT_EQ(library().mendClues(typo, start).history, right.history);
    settle();
    EXPECT_THAT(names(), ElementsAre("Right"));
}

TEST_F(OrganiserTest, CollectionsComeBackFromAnExportAndFromABackup)
{
    library().open(start, "Mine");
    importEasy("=Book, \"one\"", 1, 2);
    const std::vector<Collection> before = collections();
    const QString table = home.filePath("puzzles.csv");
    const QString backup = home.filePath("backup.db");
    ASSERT_TRUE(awaited(library().exportCsv({}, table)).succeeded);
    ASSERT_TRUE(awaited(store->backups().backUp(backup)).succeeded);

    organiser().remove(awaited(library().find({})));
    settle();
    library().importer().importFiles({table});
    EXPECT_EQ(awaitImport(library().importer()).added, 3);
    EXPECT_EQ(collections(), before);

    organiser().renameCollection(before.at(0).name, "Other");
    settle();
    ASSERT_TRUE(awaited(store->backups().restore(backup)).succeeded);
    EXPECT_EQ(collections(), before);
    ASSERT_TRUE(eventually([&] { return !organiser().canUndo(); }));
}

} // namespace
} // namespace wings
