#include "tutor/game/board_text.h"

#include "formats/reader.h"
#include "solve/generator.h"
#include "tests/support/coached_puzzles.h"
#include "tests/support/grids.h"
#include "tests/support/read_text.h"

#include <gmock/gmock.h>

namespace wings {
namespace {

using testing::HasSubstr;

/// As a game that begins with it shows it.
Snapshot readBack(const QString& text)
{
    const PuzzleRecord record = readPuzzle(text);
    const Snapshot board = asWritten(record);
    return record.hasMarks ? board : writtenAsStart(board);
}

void makeAnyMove(Game& game, Random& random)
{
    const Cell cell = random.pick(allCells - game.position().givens());
    const Digit digit = random.pick(allDigits);
    const auto colour = static_cast<Colour>(random.below(colourCount));
    const std::array<std::function<void()>, 7> moves{
        [&] { game.enter({cell, digit}); },
        [&] { game.toggleMarks({cell}, digit); },
        [&] { game.toggleNotes({cell}, digit); },
        [&] { game.colourCells({cell}, colour); },
        [&] { game.colourMarks({Candidate{cell, digit}}, colour); },
        [&] { game.eraseIn({cell}); },
        [&] { random.chance(0.2) ? game.fillMarks() : game.undo(); }};
    random.pick(moves)();
}

TEST(BoardText, EveryBoardOfAGameReadsBackAsItWas)
{
    Random random(1);
    for (int round = 0; round < 30; ++round) {
        Game game(round % 3 == 0 ? Position() : generate(Technique::YWing, random).puzzle);
        for (int move = 0; move < 25; ++move, makeAnyMove(game, random)) {
            const QString text = writeBoard(game.written(), OutputFormat::LibraryLine);
            ASSERT_EQ(readBack(text), game.written()) << text.toStdString();
            ASSERT_EQ(readPuzzle(text).position, game.position()) << text.toStdString();
        }
    }
}

class NotedBoard : public testing::Test {
protected:
    void SetUp() override
    {
        game.toggleNotes({cell("r1c1")}, Digit(5));
        game.colourCells({cell("r9c9")}, Colour::Orange);
    }

    QString line() const { return writeBoard(game.written(), OutputFormat::LibraryLine); }

    Game game{coached::position(coached::yWing)};
};

TEST_F(NotedBoard, SurvivesTheWrappingOfAMail)
{
    QString wrapped = line();
    for (qsizetype at = wrapped.indexOf(' ', 100); at > 0; at = wrapped.indexOf(' ', at + 60)) {
        wrapped[at] = '\n';
    }
    EXPECT_EQ(readBack(wrapped), game.written());
}

TEST_F(NotedBoard, IsRefusedIfItsDetailsAreDamaged)
{
    EXPECT_THAT(readPuzzle(line().chopped(4)).message.toStdString(), HasSubstr("cut short"));
    EXPECT_THAT(readPuzzle(line().replace("=2", "=x")).message.toStdString(), HasSubstr("r9c9=x"));
}

TEST_F(NotedBoard, OtherFormatsSayWhatTheyLeaveOut)
{
    EXPECT_EQ(whatIsLeftOut(game.written(), OutputFormat::LibraryLine), "");
    EXPECT_EQ(whatIsLeftOut(game.written(), OutputFormat::Line),
              "This format leaves out your corner notes, and your colours.");
    game.restart();
    EXPECT_EQ(whatIsLeftOut(game.written(), OutputFormat::Line), "");
    EXPECT_THAT(whatIsLeftOut(game.written(), OutputFormat::SudokuWikiUrl).toStdString(),
                HasSubstr("blank"));
}

} // namespace
} // namespace wings
