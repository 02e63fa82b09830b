#include "tests/core/store/store_fixture.h"

#include "tutor/game/game.h"

namespace wings {
namespace {

class ImporterTest : public StoreTest {
protected:
    Importer& importer() const { return library().importer(); }

    QString fileOf(const QStringList& lines) const
    {
        QString path = home.filePath("book.sdm");
        writeBytes(path, lines.join('\n').toUtf8());
        return path;
    }

    QString fileOfEasyPuzzles(int count) const
    {
        QStringList lines;
        for (int number = 1; number <= count; ++number) {
            lines.append(easyLine(number));
        }
        return fileOf(lines);
    }
};

TEST_F(ImporterTest, TagsTheGoodSkipsRepeatsAndListsTheBadByLine)
{
    const QString wing = lineOf(puzzleNeeding(Technique::WWing));
    library().open(positionOf(easyLine(9)), "Mine");
    importer().importFiles(
        {fileOf({easyLine(1), wing.left(80), wing + " # Tough & fair", easyLine(1),
                 "55" + QString(79, '.'), easyLine(9), easyLine(2)})});
    const ImportReport report = awaitImport(importer());

    EXPECT_EQ(report.added, 4);
    EXPECT_EQ(report.repeats, 1);
    EXPECT_THAT(report.badLines, testing::ElementsAre(testing::Field(&BadLine::line, 2),
                                                      testing::Field(&BadLine::line, 5)));
    EXPECT_EQ(report.problem, "");
    const std::vector<LibraryEntry> tagged = listed(library(), {.technique = Technique::WWing});
    ASSERT_EQ(tagged.size(), 1);
    EXPECT_EQ(tagged[0].name, "Tough & fair");
    EXPECT_EQ(tagged[0].comment, "book.sdm, line 3");
    EXPECT_FALSE(tagged[0].lastOpened.isValid());
    EXPECT_THAT(library().open(tagged[0].id)->history, testing::ElementsAre(positionOf(wing)));
}

TEST_F(ImporterTest, KeepsAGamesSecondKindOfMarksAsCornerNotes)
{
    const Position puzzle = puzzleNeeding(Technique::YWing);
    const Cell first = puzzle.emptyCells().first();
    const Candidate note{first, puzzle.candidates(first).first()};
    QString cells;
    for (const Cell each : allCells) {
        const std::optional<Digit> value = puzzle.valueAt(each);
        cells += QString("%1|0|%2|%3|")
                     .arg(value ? value->value() : 0)
                     .arg(each == first ? DigitSet{note.digit}.mask() : 0)
                     .arg(value ? 0 : 1);
    }
    importer().importFiles(
        {fileOf({R"(<opensudoku><game data="version: 4&#10;)" + cells + R"("/></opensudoku>)"})});
    const SavedPuzzle saved = library().open(awaitImport(importer()).firstAdded.value()).value();
    const Game game(saved.history, saved.cursor);
    EXPECT_EQ(game.notes(), CandidateSet{note});
    EXPECT_EQ(game.position(), puzzle);
}

TEST_F(ImporterTest, KeepsTheOrderOfTheFileAndQueuesASecondImport)
{
    importer().importFiles({fileOfEasyPuzzles(700)});
    importer().importText(easyLine(701), "Pasted");
    EXPECT_EQ(awaitImport(importer()).added, 1);
    const std::vector<LibraryEntry> entries = listed(library());
    ASSERT_EQ(entries.size(), 701);
    for (int index = 0; index < 701; ++index) {
        ASSERT_EQ(lineOf(entries[index].position), easyLine(index + 1));
    }
}

TEST_F(ImporterTest, ACancelKeepsWhatWasAddedAndAnswersAreSavedMeanwhile)
{
    QObject::connect(&importer(), &Importer::progressed, &library(), [&] {
        log().append({.time = now});
        importer().cancel();
    });
    importer().importFiles({fileOfEasyPuzzles(50'000)});
    const ImportReport report = awaitImport(importer());
    EXPECT_TRUE(report.cancelled);
    EXPECT_THAT(report.added, testing::AllOf(testing::Gt(0), testing::Lt(50'000)));
    EXPECT_EQ(awaited(library().find({})).size(), report.added);
    EXPECT_GT(answers(), 0);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
}

TEST_F(ImporterTest, ClosingTheStoreStopsAnImport)
{
    importer().importFiles({fileOfEasyPuzzles(50'000)});
    restart();
    EXPECT_LT(awaited(library().find({})).size(), 50'000);
    EXPECT_THAT(troublesTold(), testing::IsEmpty());
}

TEST_F(ImporterTest, StopsAtItsLimitAndSaysWhere)
{
    importer().importFiles({fileOf(QStringList(Importer::limit, easyLine(1)) << easyLine(2))});
    const ImportReport report = awaitImport(importer());
    EXPECT_EQ(report.added, 1);
    EXPECT_EQ(report.repeats, Importer::limit - 1);
    EXPECT_THAT(report.problem.toStdString(), testing::HasSubstr("line 100001"));
}

TEST_F(ImporterTest, NamesAFileThatCannotBeRead)
{
    importer().importFiles({home.filePath("absent.sdm")});
    EXPECT_THAT(awaitImport(importer()).problem.toStdString(), testing::HasSubstr("absent.sdm"));
    importer().importFiles({folder()});
    EXPECT_THAT(awaitImport(importer()).problem.toStdString(), testing::HasSubstr("is not a file"));
}

TEST_F(ImporterTest, SeveralFilesMakeOneReportThatNamesEach)
{
    writeBytes(home.filePath("letter.txt"), "Dear diary");
    writeBytes(home.filePath("more.txt"), (easyLine(2) + '\n' + easyLine(3)).toUtf8());
    importer().importFiles({fileOfEasyPuzzles(2), home.filePath("absent.txt"),
                            home.filePath("letter.txt"), home.filePath("more.txt")});
    const ImportReport report = awaitImport(importer());
    EXPECT_EQ(report.added, 3);
    EXPECT_EQ(report.repeats, 1);
    EXPECT_THAT(report.badLines,
                testing::ElementsAre(testing::Field(&BadLine::file, "absent.txt"),
                                     testing::Field(&BadLine::file, "letter.txt")));
}

TEST_F(ImporterTest, AnExportComesBackWithItsNamesCommentsWorkAndFaults)
{
    const QStringList names{
        "12345",      "#1 puzzle",       "=1+1", "'-quoted", "a, \"b\"; [b]c &amp;  `d`",
        "Two\nlines", QString(300, u'é')};
    for (int number = 0; number < names.size(); ++number) {
        library().open(lessAMark(puzzleNeeding(Technique::YWing, number)), names[number]);
        now = now.addSecs(60);
    }
    library().open(positionOf("55" + QString(79, '.')), "A clash");
    now = now.addSecs(60);
    library().open(positionOf(easyLine(0)), "Full");
    importer().importText(easyLine(1), "Book, \"one\"");
    awaitImport(importer());
    const auto described = [this] {
        std::vector<std::string> entries;
        for (const LibraryEntry& entry : listed(library())) {
            const QStringList words{entry.name, entry.comment,
                                    entry.lastOpened.toString(Qt::ISODate)};
            entries.push_back(words.join('|').toStdString() + toLibraryLine(entry.position));
        }
        return entries;
    };
    const std::vector<std::string> before = described();
    const QString path = home.filePath("puzzles.csv");
    ASSERT_TRUE(awaited(library().exportCsv({}, path)).succeeded);

    importer().importFiles({path});
    EXPECT_EQ(awaitImport(importer()).repeats, before.size());
    store.reset();
    ASSERT_TRUE(QDir(folder()).removeRecursively());
    restart();
    importer().importFiles({path});
    EXPECT_EQ(awaitImport(importer()).bad, 0);
    EXPECT_EQ(described(), before);
}

TEST_F(ImporterTest, EachPositionOfOnePuzzleIsAnEntryEvenIfThePuzzleIsHereAlready)
{
    const Position start = puzzleNeeding(Technique::YWing);
    library().open(start, "Mine");
    QStringList lines{lineOf(start)};
    for (int mark = 0; mark < 7; ++mark) {
        lines.append(toLibraryLine(lessAMark(start, mark)).c_str());
    }
    importer().importFiles({fileOf(lines)});
    EXPECT_EQ(awaitImport(importer()).added, 8);
    importer().importFiles({fileOf(lines)});
    EXPECT_EQ(awaitImport(importer()).repeats, 8);

    // They stay apart in an export too.
    const QString path = home.filePath("puzzles.csv");
    ASSERT_TRUE(awaited(library().exportCsv({}, path)).succeeded);
    Store other(home.filePath("other"));
    other.library().importer().importFiles({path});
    awaitImport(other.library().importer());
    EXPECT_EQ(listed(other.library(), {.collection = "book"}).size(), 8);
}

TEST_F(ImporterTest, NewerWorkInAnExportBecomesTheLatestStepAndOlderWorkIsARepeat)
{
    const Position start = puzzleNeeding(Technique::YWing);
    Store other(home.filePath("other"));
    SavedPuzzle there = other.library().open(start, "There");
    const std::vector<Snapshot> workThere{start, lessAMark(start)};
    other.library().save(there, workThere, 1);

    Game game(start);
    const Cell first = start.emptyCells().first();
    game.toggleNotes({first}, start.candidates(first).first());
    game.colourCells({first}, Colour::Green);
    SavedPuzzle here = library().open(start, "Here");
    library().save(here, game.history(), game.cursor());
    const QString path = home.filePath("puzzles.csv");
    ASSERT_TRUE(awaited(library().exportCsv({}, path)).succeeded);

    Importer& importerThere = other.library().importer();
    importerThere.importFiles({path});
    EXPECT_EQ(awaitImport(importerThere).updated, 1);
    there = other.library().read(there.id).value();
    EXPECT_THAT(there.history, testing::ElementsAre(workThere[0], workThere[1], game.written()));
    EXPECT_EQ(there.cursor, 2);

    other.library().save(there, std::vector(there.history), 1);
    importerThere.importFiles({path});
    EXPECT_EQ(awaitImport(importerThere).repeats, 1);
    EXPECT_EQ(other.library().read(there.id)->cursor, 1);
}

TEST_F(ImporterTest, AnExportStopsAtNoLimit)
{
    QStringList lines{"puzzle,name,comment,needs,finished,opened,position,collection"};
    for (int number = 1; number <= Importer::limit + 1; ++number) {
        lines.append(QString("%1,%2,,,no,,,Book").arg(easyLine(number)).arg(number));
    }
    importer().importFiles({fileOf(lines)});
    const ImportReport report = awaitImport(importer());
    EXPECT_EQ(report.added, Importer::limit + 1);
    EXPECT_EQ(report.problem, "");
}

TEST_F(ImporterTest, AnExportOfVersionOneKeepsBothWindowsWorkOnAPuzzle)
{
    const Position puzzle = puzzleNeeding(Technique::YWing);
    const auto row = [&](const QString& name, int mark) {
        return QString("%1,%2,,y-wing,no,2030-01-02T03:04:05Z,%3\r")
            .arg(lineOf(puzzle), name, toLibraryLine(lessAMark(puzzle, mark)).c_str());
    };
    importer().importFiles({fileOf({"\uFEFFpuzzle,name,comment,needs,finished,opened,position\r",
                                    row("'-Mine", 0), row("'-Mine (second window)", 1)})});
    awaitImport(importer());
    EXPECT_THAT(
        listed(library()),
        testing::ElementsAre(testing::Field(&LibraryEntry::name, "-Mine"),
                             testing::Field(&LibraryEntry::position, lessAMark(puzzle, 1))));
}

TEST_F(ImporterTest, ThePuzzleJustOpenedIsNoRepeatButASecondCopyIs)
{
    const Position opened = positionOf(easyLine(1));
    library().open(opened);
    importer().importFiles({fileOf({easyLine(1), easyLine(2), easyLine(1)})}, opened);
    const ImportReport report = awaitImport(importer());
    EXPECT_TRUE(report.metOpened);
    EXPECT_EQ(report.added, 1);
    EXPECT_EQ(report.repeats, 1);
}

TEST_F(ImporterTest, TwoSourcesOfOneNameGiveDifferentNames)
{
    importer().importText(easyLine(1), "Pasted");
    importer().importText(easyLine(2), "Pasted");
    awaitImport(importer());
    EXPECT_THAT(listed(library()),
                testing::ElementsAre(testing::Field(&LibraryEntry::name, "Pasted 1"),
                                     testing::Field(&LibraryEntry::name, "Pasted (2) 1")));
}

} // namespace
} // namespace wings
