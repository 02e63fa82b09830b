#include "tests/core/formats/reading.h"

#include <QRegularExpression>

namespace wings {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const QString otherPuzzle =
    ".912......3....6....679.8.247....3....2....6.9...7....6...8..5.1..34..2......9...";

QString nineRows(QString line)
{
    return line.replace(QRegularExpression("(.{9})"), "\\1\n");
}

TEST(Reader, ABadLineCostsNoneOfTheGoodOnes)
{
    const QStringList lines{sample::puzzle,          "",           sample::puzzle.chopped(2),
                            sample::game.chopped(2), sample::game, otherPuzzle};
    EXPECT_THAT(readingOf(lines.join(u'\n')),
                ElementsAre(lineOf(sample::puzzle), StartsWith("Line 3: "), StartsWith("Line 4: "),
                            lineOf(sample::game), lineOf(otherPuzzle)));
}

TEST(Reader, AShortGridCostsNotTheNext)
{
    EXPECT_THAT(readingOf(nineRows(sample::puzzle.chopped(9)) + u'\n' + nineRows(otherPuzzle)),
                ElementsAre(HasSubstr("has 8"), lineOf(otherPuzzle)));
}

TEST(Reader, ReadsAnyNumberOfGridsWithNothingBetweenThem)
{
    const Reading reading = readingOf(nineRows(sample::puzzle + otherPuzzle).repeated(120));
    ASSERT_EQ(reading.size(), 240);
    EXPECT_EQ(reading[238], lineOf(sample::puzzle));
    EXPECT_EQ(reading[239], lineOf(otherPuzzle));
}

TEST(Reader, AFullGridIsAPuzzleUnlessItSolvesItsNeighbour)
{
    const std::string puzzle = lineOf(sample::puzzle);
    EXPECT_THAT(readingOf(sample::puzzle + u'\n' + sample::solution), ElementsAre(puzzle));
    EXPECT_THAT(readingOf(sample::solution + u',' + sample::puzzle), ElementsAre(puzzle));
    EXPECT_THAT(readingOf(otherPuzzle + u'\n' + sample::solution),
                ElementsAre(lineOf(otherPuzzle), lineOf(sample::solution)));
}

TEST(Reader, ASolutionDoesNotStandInForItsDamagedPuzzle)
{
    EXPECT_THAT(readingOf(sample::puzzle.mid(1) + u',' + sample::solution),
                ElementsAre(HasSubstr("has 80")));
    EXPECT_THAT(readingOf("5.00087E+80," + sample::solution),
                ElementsAre(HasSubstr("spreadsheet")));
}

TEST(Reader, MarksOfAnotherPuzzleAreAnotherPuzzle)
{
    EXPECT_EQ(readingOf(nineRows(otherPuzzle) + sampleText("marks/pencil_marks.txt")).size(), 2);
}

TEST(Reader, DropsStaleMarksAndNotesBareCells)
{
    QString grid = sampleText("marks/pencil_marks.txt");
    grid.replace("134", "1345").replace("23   ", ".    ");
    const Position position = readPuzzle(grid).position.value();
    EXPECT_EQ(position.candidates(cell("r1c2")), digits("134"));
    EXPECT_EQ(position.candidates(cell("r1c3")), position.allowed(cell("r1c3")));
}

TEST(Reader, KeepsNamesAsTheyWereWritten)
{
    EXPECT_EQ(readPuzzle(sample::puzzle + " # Café – <i>no. 2</i>").name, u"Café – <i>no. 2</i>");
    EXPECT_EQ(readPuzzle("Monday 3\n" + nineRows(sample::puzzle)).name, u"Monday 3");
    EXPECT_EQ(readPuzzle(sampleText("puzzle/headers.sdk")).name, u"Round 1 of 3");
    EXPECT_EQ(readPuzzle(sampleText("puzzle/pack.opensudoku")).name, u"Café, no. 1");
    EXPECT_EQ(readPuzzle(sampleText("puzzle/table.csv")).name, u"");
    EXPECT_EQ(readPuzzle(sampleText("puzzle/bank.txt")).name, u"");
}

TEST(Reader, StopsLookingWhenToldTo)
{
    QByteArray bytes = QByteArray("Dear diary\n").repeated(100'000) + sample::puzzle.toUtf8();
    QBuffer buffer(&bytes);
    ASSERT_TRUE(buffer.open(QIODevice::ReadOnly));
    PuzzleReader reader(buffer, [](int percent) { return percent < 5; });
    EXPECT_FALSE(reader.next()->position);
    EXPECT_LT(buffer.pos(), bytes.size() / 10);
}

TEST(Reader, ABadGameCostsNoneOfTheOthersInItsPack)
{
    const QString pack = "<opensudoku>\n<game data='123'/>\n<game data='%1'/></opensudoku>";
    EXPECT_THAT(readingOf(pack.arg(otherPuzzle)),
                ElementsAre(StartsWith("Line 2: "), lineOf(otherPuzzle)));
}

TEST(Reader, APackOnOneLineMayBeOfAnySize)
{
    const QString game =
        QStringLiteral("<game note='%1' data='%2'/>").arg(QString(100'000, u'n'), sample::puzzle);
    EXPECT_EQ(readingOf("<opensudoku>" + game.repeated(12) + "</opensudoku>"),
              Reading(12, lineOf(sample::puzzle)));
}

} // namespace
} // namespace wings
