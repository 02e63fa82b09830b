#include "formats/writer.h"
#include "solve/random.h"
#include "tests/core/formats/reading.h"

#include <QDir>
#include <QTemporaryDir>
#include <rapidcheck/gtest.h>

namespace wings {
namespace {

/// Any grid at all, empty or full, that may break the rules. Every empty cell keeps a candidate.
Position arbitraryPosition(std::uint64_t seed)
{
    Random random(seed);
    const double filled = random.below(11) / 10.0;
    Position position;
    for (const Cell cell : allCells) {
        if (random.chance(filled) && random.chance(0.5)) {
            position.give({cell, random.pick(allDigits)});
        } else if (random.chance(filled)) {
            position.place({cell, random.pick(allDigits)});
        }
    }
    for (const Cell cell : position.emptyCells()) {
        for (const Digit digit : position.candidates(cell)) {
            if (position.candidates(cell).size() > 1 && random.chance(0.3)) {
                position.strike(Candidate{cell, digit});
            }
        }
    }
    return position;
}

Reading roundTrip(const Position& position, OutputFormat format)
{
    return readingOf(writePuzzle(position, format));
}

RC_GTEST_PROP(RoundTrip, ALibraryLineAndALinkKeepEverything, (std::uint64_t seed))
{
    const Position position = arbitraryPosition(seed);
    const Reading expected{toLibraryLine(position)};
    RC_ASSERT(roundTrip(position, OutputFormat::LibraryLine) == expected);
    RC_ASSERT(roundTrip(position, OutputFormat::SudokuWikiUrl) == expected);
}

RC_GTEST_PROP(RoundTrip, ALineKeepsTheValues, (std::uint64_t seed))
{
    const Position position = arbitraryPosition(seed);
    const Reading expected{toLibraryLine(withAllGiven(position).withAllCandidates())};
    RC_ASSERT(roundTrip(position, OutputFormat::Line) == expected);
}

RC_GTEST_PROP(RoundTrip, APencilMarkGridKeepsValuesAndMarks, (std::uint64_t seed))
{
    Position position = withAllGiven(arbitraryPosition(seed));
    // The format cannot tell a lone candidate from a value.
    while (!position.cellsOfSize(1).empty()) {
        const Cell single = position.cellsOfSize(1).first();
        position.give({single, position.candidates(single).first()});
    }
    for (const Cell bare : position.cellsOfSize(0)) {
        position.give({bare, Digit(1)});
    }
    RC_PRE(position.cellsOfSize(1).empty() && position.cellsOfSize(0).empty());
    RC_ASSERT(roundTrip(position, OutputFormat::PencilMarkGrid) ==
              Reading{toLibraryLine(position)});
}

TEST(Writer, WritesWhatOtherProgramsWrite)
{
    const Position game = sample::positionOf(sample::game);
    EXPECT_EQ(writePuzzle(game, OutputFormat::SudokuWikiUrl) + u'\n',
              sampleText("game/sudokuwiki_s9b.txt"));
    EXPECT_THAT(writePuzzle(game, OutputFormat::PencilMarkGrid).toStdString(),
                testing::StartsWith("+-------------+------------+------------+\n"
                                    "| 5   134  23 | 13  8  7   | 9    24  6 |\n"));
}

TEST(Saving, ReplacesTheFileAndLeavesNoOther)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("puzzle.txt");
    ASSERT_FALSE(saveFile(path, QByteArray(500, '1')));
    ASSERT_FALSE(saveFile(
        path,
        writePuzzle(sample::positionOf(sample::game), OutputFormat::LibraryLine).toUtf8() + '\n'));
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    EXPECT_EQ(file.readAll(), sample::game.toUtf8() + '\n');
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
}

TEST(Saving, NamesTheFileThatItCouldNotWrite)
{
    const QTemporaryDir folder;
    const std::optional<QString> failure = saveFile(folder.filePath("none/puzzle.txt"), "1");
    EXPECT_THAT(failure.value_or("").toStdString(), testing::HasSubstr("puzzle.txt could not be"));
}

} // namespace
} // namespace wings
