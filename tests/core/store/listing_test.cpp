#include "solve/solutions.h"
#include "store/database/columns.h"
#include "store/database/schema.h"
#include "tests/core/store/store_fixture.h"

#include <QCryptographicHash>

namespace wings {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class ListingTest : public StoreTest {
protected:
    void play(const Position& from, const Position& to, const QString& name = {}) const
    {
        SavedPuzzle puzzle = library().open(from, name);
        library().save(puzzle, std::vector<Snapshot>{from, to}, 1);
    }

    void finish(const Position& puzzle, const QString& name = {}) const
    {
        play(puzzle, uniqueSolution(puzzle).value(), name);
    }

    /// Opens it, and gives its name.
    QString openNextUnsolved(const LibraryFilter& filter = {}) const
    {
        const std::optional<PuzzleId> id = awaited(library().nextUnsolved(filter));
        return id ? library().open(*id).value().name : QString();
    }

    /// Replaces the database with one that version 2 wrote, which holds `book` as one import.
    void startFromVersionTwo(const std::vector<Position>& book, const QString& needs)
    {
        store.reset();
        ASSERT_TRUE(QFile::remove(databasePath()));
        Connection old(uriOfFile(databasePath()));
        Migrations released = migrations();
        released.resize(2);
        migrate(old, released);
        old.transact([&] {
            int line = 0;
            for (const Position& puzzle : book) {
                old.run("INSERT INTO puzzles (givens, name, comment, position, finished, needs) "
                        "VALUES (?, 'Old', ?, ?, 0, ?)",
                        {lineOf(puzzle), QString("a, line 1.sdm, line %1").arg(++line),
                         QString::fromStdString(toLibraryLine(puzzle)), needs});
            }
        });
    }

    const Position yWing = puzzleNeeding(Technique::YWing);
    const Position clash = positionOf("55" + easyLine(4).mid(2));
};

TEST_F(ListingTest, FiltersByState)
{
    importEasy("Fresh", 1, 1);
    finish(positionOf(easyLine(2)), "Done");
    library().open(positionOf(easyLine(3)), "Begun");
    library().open(clash, "Clash");
    library().open(positionOf(easyLine(0).left(27) + QString(54, '.')), "Several");
    library().open(diagram({{"r1c1", "12"}}), "Figure");
    const Cell cell = yWing.cellsOfSize(2).first();
    const Digit right = uniqueSolution(yWing).value().valueAt(cell).value();
    Position slip = yWing;
    slip.place({cell, (yWing.candidates(cell) - right).first()});
    play(yWing, slip, "Slip");

    EXPECT_THAT(names({.state = PuzzleState::NotOpened}), ElementsAre("Fresh 1"));
    EXPECT_THAT(names({.state = PuzzleState::Finished}), ElementsAre("Done"));
    EXPECT_THAT(names({.state = PuzzleState::Unfinished}),
                UnorderedElementsAre("Begun", "Clash", "Several", "Figure", "Slip"));
    ASSERT_TRUE(eventually([&] {
        return names({.state = PuzzleState::Faulty}) == QStringList{"Slip", "Several", "Clash"} &&
               names({.needsOnlyBasics = true}) == QStringList{"Begun", "Done", "Fresh 1"};
    }));
}

TEST_F(ListingTest, SortsByNameWithNumbersByValue)
{
    int number = 0;
    for (const char* name : {"book 10", "Zebra", "Book 9", "Été", "apple"}) {
        library().open(positionOf(easyLine(++number)), QString::fromUtf8(name));
    }
    EXPECT_THAT(names({.order = LibraryOrder::Name}),
                ElementsAre("apple", "Book 9", "book 10", QStringLiteral("Été"), "Zebra"));
    EXPECT_EQ(names({.order = LibraryOrder::AsAdded}).first(), "book 10");
}

TEST_F(ListingTest, SortsByDifficultyAndOffersTheTagsThatThereAre)
{
    library().open(clash, "Clash");
    library().importer().importText(lineOf(yWing) + " # Y\n" +
                                        lineOf(puzzleNeeding(Technique::WxyzWing)) + " # WXYZ\n" +
                                        easyLine(1) + " # Easy",
                                    "Book");
    awaitImport(library().importer());
    ASSERT_TRUE(eventually([&] { return listed(library()).at(0).clues == Clues::NoSolution; }));
    EXPECT_THAT(names({.order = LibraryOrder::EasiestFirst}),
                ElementsAre("Easy", "Y", "WXYZ", "Clash"));
    EXPECT_THAT(names({.order = LibraryOrder::HardestFirst}),
                ElementsAre("WXYZ", "Y", "Easy", "Clash"));
    const std::vector<Technique> tags = awaited(library().survey()).tags;
    EXPECT_EQ(tags.at(0), Technique::YWing);
    EXPECT_EQ(tags.back(), Technique::WxyzWing);
}

TEST_F(ListingTest, NextUnsolvedGoesRoundTheCollectionAndSkipsWhatIsFinished)
{
    importEasy("Book", 1, 4);
    importEasy("Other", 5, 5);
    const LibraryFilter book{.collection = "Book"};
    EXPECT_EQ(openNextUnsolved(book), "Book 1");
    finish(positionOf(easyLine(3)));
    EXPECT_EQ(openNextUnsolved(book), "Book 4");
    EXPECT_EQ(openNextUnsolved(book), "Book 1");
    EXPECT_EQ(openNextUnsolved(book), "Book 2");
    EXPECT_EQ(openNextUnsolved(book), "Book 4");
    finish(positionOf(easyLine(5)));
    EXPECT_EQ(openNextUnsolved({.collection = "Other"}), "");
}

TEST_F(ListingTest, AnOldProfileGetsCollectionsAndItsTagsAreWorkedOutAgain)
{
    startFromVersionTwo({yWing, positionOf(easyLine(1))}, "chain reveal");
    restart();
    bool wasTold = false;
    QObject::connect(&library(), &Library::listChanged, &library(), [&] { wasTold = true; });
    ASSERT_TRUE(eventually([&] { return wasTold; }));
    const LibrarySurvey survey = awaited(library().survey());
    EXPECT_THAT(survey.tags, ElementsAre(Technique::YWing));
    EXPECT_THAT(survey.collections, ElementsAre(Collection{"a, line 1.sdm", 2}));
}

TEST_F(ListingTest, AnOldRevealGivesWayToTheStepsThatReplaceIt)
{
    startFromVersionTwo(
        {positionOf(
            "......2...8.7..59.1...5...4.53.8..7..2...4..8.7.2..9..7.......3.9..1.....34....1.")},
        "reveal");
    restart();
    ASSERT_TRUE(eventually([&] { return names({.technique = Technique::Reveal}).isEmpty(); }));
    EXPECT_THAT(listed(library()).at(0).needs, testing::Contains(Technique::Net));
}

TEST_F(ListingTest, ADamagedOldProfileKeepsThePuzzlesOnItsSoundPages)
{
    std::vector<Position> book;
    for (int number = 1; number <= 300; ++number) {
        book.push_back(positionOf(easyLine(number)));
    }
    startFromVersionTwo(book, "reveal");
    QFile::resize(databasePath(), QFileInfo(databasePath()).size() * 3 / 4);
    restart();
    ASSERT_TRUE(eventually([&] { return names({.needsOnlyBasics = true}).size() > 100; }));
}

TEST(Tags, ChangeOnlyWithTheirEdition)
{
    QCryptographicHash signature(QCryptographicHash::Md5);
    Random random(1);
    for (int count = 0; count < 400; ++count) {
        signature.addData(
            columns::fromTechniques(tagsFor(randomPuzzle(random).puzzle).needs).toUtf8() + ';');
    }
    // A new signature needs a new edition, or else stored tags would not be refreshed.
    EXPECT_EQ(std::pair(tagsEdition, signature.result().toHex().left(8).toStdString()),
              std::pair(31, std::string("00bffcac")));
}

TEST_F(ListingTest, CollectionsSurviveDamage)
{
    importEasy("Book", 1, 600);
    store.reset();
    QFile::resize(databasePath(), QFileInfo(databasePath()).size() * 3 / 4);
    restart();
    awaitDisk();
    const LibrarySurvey survey = awaited(library().survey());

    EXPECT_THAT(survey.collections,
                ElementsAre(testing::Field(&Collection::size, testing::Gt(200))));
}

} // namespace
} // namespace wings
