#include "tests/core/formats/reading.h"

namespace wings {
namespace {

constexpr qsizetype mebibyte = qsizetype{1} << 20;

template <class Input>
void expectRefusal(const Input& input, const std::string& cause)
{
    EXPECT_THAT(readingOf(input), testing::ElementsAre(testing::HasSubstr(cause)));
}

QString altered(const QString& name, const QString& before, const QString& after)
{
    QString text = sampleText(name);
    EXPECT_TRUE(text.contains(before)) << name.toStdString();
    return text.replace(text.indexOf(before), before.size(), after);
}

QString coachState(const QByteArray& json)
{
    QString bits;
    for (const char byte : qCompress(json).mid(4)) {
        bits += QString::number(static_cast<unsigned char>(byte), 2).rightJustified(8, u'0');
    }
    QString state = "SCv7_32_";
    for (qsizetype at = 0; at < bits.size(); at += 5) {
        state += QString::number(bits.mid(at, 5).leftJustified(5, u'0').toInt(nullptr, 2), 32);
    }
    return state;
}

TEST(Refusals, OfNothing)
{
    expectRefusal(QString(), "empty");
    expectRefusal(QString(" \n\n"), "empty");
    expectRefusal(QString("Any luck with number 12?"), "No puzzle");
    expectRefusal(QString(81, u'-'), "No puzzle");
}

TEST(Refusals, OfALineSayWhatWasFound)
{
    expectRefusal(sample::puzzle.chopped(1), "Line 1: A puzzle needs 81 cells, and this has 80.");
    expectRefusal("\n" + sample::puzzle + "0", "Line 2: A puzzle needs 81 cells, and this has 82.");
    expectRefusal(altered("puzzle/line.txt", "87", "8?"), "Character 6 of the puzzle is “?”");
    expectRefusal(altered("puzzle/zeros.sdm", "0", "O"), "Character 2 of the puzzle is “O”");
    expectRefusal(altered("marks/sukaku.txt", "....5", "...5."), "r1c1");
}

TEST(Refusals, OfAGridNameTheLine)
{
    expectRefusal(altered("puzzle/headers.sdk", "..7......", "..7....."),
                  "Line 6: A row needs 9 cells, and row 3 has 8.");
    expectRefusal(altered("puzzle/headers.sdk", "..7......", "..7..?..."),
                  "Line 6: Row 3, column 6 holds “?”");
    expectRefusal(altered("puzzle/headers.sdk", "..7......", "I forget"), "Line 6: “I forget”");
    expectRefusal(altered("puzzle/headers.sdk", "..7......\n", ""), "has 8");
    expectRefusal(altered("puzzle/headers.sdk", "..7......\n", "..7......\n..7......\n"), "has 10");
    expectRefusal(altered("marks/pencil_marks.txt", "134", ""), "Line 2: A row needs 9 cells");
    expectRefusal(altered("puzzle/sheet.csv", ",,7,,,,,,", ",,7"), "Line 3: ");
    expectRefusal(QString("1..4\n.4..\n..4.\n4..1\n"), "4×4");
}

TEST(Refusals, OfASheetThatCouldStartInTwoPlaces)
{
    const QString eightRows = altered("puzzle/sheet.csv", "5,,,,8,7,,,6\n", "");
    expectRefusal(",,,,,,,,\n" + eightRows + ",,,,,,,,\n", "has 10");
}

TEST(Refusals, OfDamagedProgress)
{
    expectRefusal(altered("game/library.txt", "631", "630"), "“630”");
    expectRefusal(altered("game/library.txt", "+9.6", "9+.6"), "“+”");
    expectRefusal(altered("game/library_short.txt", "631", "63"), "“63”");
    expectRefusal(altered("game/moves.ss", "I069", "I969"), "“I969”");
    expectRefusal(altered("game/moves.ss", "I069", "I009"), "clues");
    expectRefusal(altered("game/state.sdk", "5...879.6", "4...879.6"), "clues");
    expectRefusal(altered("game/version3.opensudoku", "|13|", "|913|"), "“913”");
    expectRefusal(altered("game/version3.opensudoku", "version: 3", "version: 6"), "version 6");
    expectRefusal(altered("game/game.ksudoku.xml", "index=\"1\"", "index=\"81\""), "“81”");
    expectRefusal(altered("game/sudokuwiki_s9b.txt", "S9B05", "S9Bzz"), "“zz”");
    expectRefusal(sampleText("game/sudokuwiki_s9b.txt").chopped(5), "158");
    expectRefusal(sampleText("game/coach.txt").chopped(30), "cut short");
    expectRefusal(sampleText("game/game.ksudoku.xml").chopped(30), "XML is damaged");
}

TEST(Refusals, OfVariants)
{
    expectRefusal(altered("game/game.ksudoku.xml", "Plain", "Jigsaw"), "Jigsaw");
    expectRefusal(altered("game/sudokuwiki_s9b.txt", "S9B", "X9B"), "variant");
    expectRefusal(altered("puzzle/sudokuwiki.txt", "sudoku.htm", "SudokuX.aspx"), "variant");
    expectRefusal(coachState(R"({"gridSize":6})"), "6×6");
    expectRefusal(altered("game/coach.txt", "SCv7", "SCv5"), "version");
    expectRefusal(altered("game/saved.ipuz", "sudoku#1", "sudoku/diagonalsudoku#1"), "variant");
    expectRefusal(altered("game/saved.ipuz", "\"title\"", R"("cages": [{}], "title")"), "variant");
}

TEST(Refusals, OfFPuzzlesVariants)
{
    const QString link = "https://f-puzzles.com/?load=N4IgzglgXgpiBc";
    // An anti-knight rule, a drawing that stands for a rule, a cell in another region, and 6×6.
    const QString twoClues = "BOANCA5gJwgEwQbT1ADcBDAGwFc54BWVNCImAOwQBcMqBfZYHv3vyGCRfALrJCwgTOlyJ"
                             "U0XKVKFsles1c1yrRu2S9R+Yd1nVp/Vdk7r58RJ";
    expectRefusal(link + twoClues + "AlmbCAGtmENAAs27TjBcQA", "variant");
    expectRefusal(link + twoClues + "BkIzalLFcgA===", "variant");
    expectRefusal(link + "BOANCA5gJwgEwQbT1AxjQgHsA7BARgF9lh7GGnWX3GBdZQt5/"
                         "voO68Og0aOEDxUmbUljZ0uT0WqhKhZokalugfL1aunWkA",
                  "variant");
    expectRefusal(link + "A2ANCA5gJwgEwQbQF0BfIA", "6×6");
    expectRefusal(sampleText("game/fpuzzles.txt").chopped(30), "cut short");
}

TEST(Refusals, SpareACoachPuzzleWithDrawingsOrOrdinaryRegions)
{
    const auto with = [](const QString& member) {
        return coachState(
            QString(R"({"givenDigits":"%1",%2})").arg(sample::puzzle, member).toUtf8());
    };
    QStringList boxes;
    for (const Cell cell : allCells) {
        boxes.append(QString::number(8 - cell.box()));
    }
    const Reading classic{lineOf(sample::puzzle)};
    EXPECT_EQ(readingOf(with(R"("givenConstraints":[{"type":"cosmeticShape"}])")), classic);
    EXPECT_EQ(readingOf(with("\"regions\":[" + boxes.join(u',') + "]")), classic);
    boxes.swapItemsAt(2, 3);
    expectRefusal(with("\"regions\":[" + boxes.join(u',') + "]"), "variant");
    expectRefusal(with(R"("regions":[])"), "variant");
    expectRefusal(with(R"("givenConstraints":[{"type":"cosmeticLine"},{"type":"odd"}])"),
                  "variant");
}

TEST(Refusals, SayWhatToPasteInstead)
{
    expectRefusal(QString("https://sudoku.coach/en/s/1a2b"), "holds no grid");
    expectRefusal(QString("https://sudokupad.app/sclN4IgzglgXgpi"), "81 digits");
    expectRefusal(QString("sudokupad.app/1a2b"), "SudokuPad");
    expectRefusal(QByteArray("PK\x03\x04\x14\0\0\0", 8), "library line");
    expectRefusal(QByteArray("\x89PNG\r\n\x1a\n"), "picture");
    expectRefusal(QByteArray(5000, '\0'), "not a text file");
    expectRefusal(QString("<?xml version='1.0'?><svg/>"), "not from OpenSudoku");
}

TEST(Limits, ALongLineIsRefusedAndTheNextIsRead)
{
    EXPECT_THAT(readingOf(QString(3 * mebibyte, u'1') + "\r\n" + sample::puzzle),
                testing::ElementsAre(testing::HasSubstr("1 MiB"), lineOf(sample::puzzle)));
    EXPECT_THAT(readingOf((sample::puzzle + u' ').leftJustified(mebibyte, u'z')),
                testing::ElementsAre(lineOf(sample::puzzle)));
}

TEST(Limits, OfXml)
{
    expectRefusal("<opensudoku><game data='" + QString(mebibyte + 1, u'1') + "'/>", "1 MiB");
    expectRefusal("<opensudoku>" + QString("<a>").repeated(100), "nested");
    expectRefusal(QString("<!DOCTYPE ksudoku [<!ENTITY a 'b'>]><ksudoku>&a;</ksudoku>"),
                  "entities");
}

TEST(Limits, OfWhatALinkUnpacksTo)
{
    expectRefusal(coachState(QByteArray(2 * mebibyte, ' ')), "1 MiB");
    expectRefusal(coachState(QByteArray(20 * mebibyte, ' ')), "1 MiB");
    expectRefusal(sampleText("oversized_link.txt"), "1 MiB");
}

} // namespace
} // namespace wings
