#include "tests/core/formats/reading.h"

#include <QRegularExpression>

namespace wings {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The sample as nine lines, with `between` between its cells.
QStringList rowsOf(const QString& cells, const QString& between = {})
{
    QStringList rows;
    for (qsizetype at = 0; at < cells.size(); at += 9) {
        rows.append(cells.sliced(at, 9).split("", Qt::SkipEmptyParts).join(between));
    }
    return rows;
}

QString gridOf(const QString& cells, const QString& between = {})
{
    return rowsOf(cells, between).join(u'\n');
}

QString withBlanks(const QString& blank)
{
    return QString(sample::puzzle).replace(u'.', blank);
}

void expectTheSample(const QString& text)
{
    EXPECT_THAT(readingOf(text), ElementsAre(lineOf(sample::puzzle))) << text.toStdString();
}

TEST(Layouts, TextOnTheFirstOrLastRowCostsNoRow)
{
    for (const QString between : {"", " ", ",", ", "}) {
        for (const QString before : {"", "Code: ", "Puzzle 12: ", "board = ", "Here it is "}) {
            for (const QString after :
                 {"", " [mine]", " any ideas?", "  # 2 left", " (day 3)", " Note: hard"}) {
                expectTheSample(before + gridOf(sample::puzzle, between) + after);
            }
        }
    }
}

TEST(Layouts, WordsAndLettersMayTouchARow)
{
    expectTheSample("Code:" + gridOf(sample::puzzle) + "Thanks");
    QStringList rows = rowsOf(sample::puzzle);
    for (int row = 0; row < 9; ++row) {
        rows[row].prepend(QChar(u'A' + row));
    }
    expectTheSample(rows.join(u'\n'));
}

TEST(Layouts, LabelledGridsMayFollowEachOther)
{
    const QString grid = "Easy: " + gridOf(sample::puzzle) + u'\n';
    EXPECT_EQ(readingOf(grid.repeated(3)), Reading(3, lineOf(sample::puzzle)));
}

TEST(Layouts, ANumberInATitleIsNoRow)
{
    for (const QString title : {"Order 204816325", "Day 20300101", "12345", "Puzzle,1,,,,,,,"}) {
        expectTheSample(title + u'\n' + gridOf(sample::puzzle) + u'\n' + title);
        expectTheSample(title + u'\n' + gridOf(sample::puzzle, ",") + u'\n' + title);
    }
}

TEST(Layouts, OfTenLinesThatCouldBeRowsTheNineThatBreakNoRuleAreRead)
{
    expectTheSample("Code: " + gridOf(sample::puzzle) + "\nRating: 7.2/1.2/1.2");
    expectTheSample("Rating: 7.2/1.2/1.2\n" + gridOf(sample::puzzle) + " [mine]");
}

TEST(Layouts, ARatingBesideARowIsNotThatRow)
{
    for (const QString between : {"", " ", ",", "\t"}) {
        for (const QString rating :
             {"  ED=7.1/1.5/1.5", " # ED=7.1/1.5/1.5", " (SE = 7.1)", " clues=27",
              " ER/EP/ED=7.1/1.5/1.5", " Rating: 7.1/1.5/1.5"}) {
            for (const int row : {0, 4, 8}) {
                QStringList rows = rowsOf(sample::puzzle, between);
                rows[row] += rating;
                expectTheSample(rows.join(u'\n'));
            }
        }
        expectTheSample(gridOf(sample::puzzle, between) + "\n7.1/1.5/1.5");
        expectTheSample("ED=7.1/1.5/1.5 " + gridOf(sample::puzzle, between));
    }
    const QString marks = sampleText("marks/pencil_marks.txt");
    EXPECT_EQ(readingOf(QString(marks).insert(marks.lastIndexOf(u'|') + 1, " ED=7.1/1.5/1.5")),
              readingOf(marks));
}

TEST(Layouts, ARatingDoesNotStandInForAMissingRow)
{
    EXPECT_THAT(readingOf(gridOf(sample::puzzle.chopped(9)) + "\nED=7.1/1.5/1.5"),
                ElementsAre(HasSubstr("has 8")));
}

TEST(Layouts, AnAssignmentTakesNoCellFromARowThatIsTooLong)
{
    EXPECT_THAT(readingOf("board = 3 " + gridOf(sample::puzzle, " ")),
                ElementsAre(HasSubstr("row 1 has 10")));
}

TEST(Layouts, SlashesMayStillPartTheBoxesOfEveryRow)
{
    QStringList rows = rowsOf(sample::puzzle);
    for (QString& row : rows) {
        row.insert(6, u'/').insert(3, u'/');
    }
    expectTheSample("grid=" + rows.join(u'\n') + " ED=7.1/1.5/1.5");
}

TEST(Layouts, ATablesRuleIsNoEmptyRow)
{
    const QString table =
        sampleText("puzzle/table.md")
            .replace("| 7 |   |   |   |   |   |   |", "|   |   |   |   |   |   |   |");
    EXPECT_THAT(readingOf(table),
                ElementsAre(lineOf(QString(sample::puzzle).replace(20, 1, u'.'))));
}

TEST(Layouts, TheRulesOfADashedGridAreNoRows)
{
    const QString grid = sampleText("puzzle/dashes.txt");
    const QString rule = "---|---|---\n";
    for (const QString& above : {QString(), rule, QString("Stuck here:\n---------\n")}) {
        for (const QString& below : {QString(), rule, QString("---------\nThanks")}) {
            expectTheSample(above + grid + below);
        }
    }
    EXPECT_EQ(readingOf((grid + u'\n').repeated(3)), Reading(3, lineOf(sample::puzzle)));
    EXPECT_EQ(readingOf("One:\n" + grid + "\nand two:\n" + grid),
              Reading(2, lineOf(sample::puzzle)));
}

TEST(Layouts, AFaultyFirstRowKeepsItsPlaceForCorrection)
{
    const PuzzleRecord record = readPuzzle("Code: " + gridOf(sample::puzzle).remove(8, 1));
    EXPECT_THAT(record.message.toStdString(), HasSubstr("row 1 has 8"));
    EXPECT_EQ(record.cellsRead, QString(sample::puzzle).replace(8, 1, u'.'));
}

TEST(Layouts, AnyOneSymbolMayBeTheBlank)
{
    for (const QString blank : {"e", "?", "#", "o", " ", "◻"}) {
        expectTheSample(withBlanks(blank));
        expectTheSample(gridOf(withBlanks(blank)));
        expectTheSample(gridOf(withBlanks(blank), " "));
        expectTheSample(gridOf(withBlanks(blank), ","));
    }
}

TEST(Layouts, GridsInALegacyEncodingStillRead)
{
    for (const char* blank : {"\xb7", "\x95", "\x96"}) {
        for (const QString between : {"", " ", ";"}) {
            EXPECT_THAT(readingOf(gridOf(sample::puzzle, between).toLatin1().replace(".", blank)),
                        ElementsAre(lineOf(sample::puzzle)));
        }
    }
    for (const QString& text : {sample::puzzle, gridOf(sample::puzzle)}) {
        EXPECT_THAT(readingOf(text.toLatin1().replace("...", "\x85")),
                    ElementsAre(lineOf(sample::puzzle)));
    }
    EXPECT_THAT(readingOf(gridOf(sample::puzzle, "\u00a0").toLatin1()),
                ElementsAre(lineOf(sample::puzzle)));
}

TEST(Layouts, SpacesThatWereSqueezedOutAreNotGuessed)
{
    const QString squeezed = gridOf(withBlanks(" "), " ").replace(QRegularExpression(" +"), " ");
    EXPECT_THAT(readPuzzles(squeezed),
                testing::Each(testing::Field(&PuzzleRecord::position, std::nullopt)));
}

TEST(Layouts, LabelsMayTouch)
{
    const QString marks = sampleText("marks/pencil_marks.txt");
    for (const QString touching : {"{134}[23]", "134*23", "a134b23", "(134)23"}) {
        EXPECT_EQ(readingOf(QString(marks).replace("134   23", touching)), readingOf(marks));
    }
}

TEST(Layouts, ANumberAfterAColonIsACount)
{
    for (const QString count : {":1", ":407", ":112", ":1234"}) {
        expectTheSample(sample::puzzle + count);
    }
}

TEST(Layouts, ACellThatCannotBeReadIsNamed)
{
    for (const QString between : {" ", ",", "\t"}) {
        for (const QString stray : {"n/a", "7?", "none", "?"}) {
            for (const int row : {0, 4, 8}) {
                QStringList rows = rowsOf(sample::puzzle, between);
                rows[row].replace(0, 1, stray);
                const QString words = QString("Line %1: Row %1, column 1 holds “%2”");
                EXPECT_THAT(readingOf(rows.join(u'\n')),
                            ElementsAre(HasSubstr(words.arg(row + 1).arg(stray).toStdString())));
            }
        }
    }
}

TEST(Layouts, AMarginDoesNotStandInForARowWithWordsInACell)
{
    QStringList rows = rowsOf(sample::puzzle, ";").replaceInStrings(".", "");
    rows[0].prepend("about ");
    rows << ";;;;;;;;" << ";;;;;;;;";
    EXPECT_THAT(readingOf(u';' + rows.join("\n;")), ElementsAre(HasSubstr("“about 5”")));
}

TEST(Solutions, AreDroppedBeforeOrAfterTheirPuzzle)
{
    const QStringList puzzles{sample::puzzle, gridOf(sample::puzzle), gridOf(withBlanks("e"), " ")};
    for (const QString& puzzle : puzzles) {
        for (const QString& solution : {sample::solution, gridOf(sample::solution, " ")}) {
            expectTheSample(solution + "\n\n" + puzzle);
            expectTheSample(puzzle + "\n\nSolution\n" + solution);
        }
    }
}

TEST(Solutions, AreDroppedFromATablesTotalRow)
{
    expectTheSample(sampleText("puzzle/table.csv") + "Total,," + sample::solution + ",29,1.4");
}

TEST(Solutions, NeverStandInForAPuzzleThatIsNotUnderstood)
{
    QString list;
    for (const Cell cell : sample::positionOf(sample::puzzle).givens()) {
        list += QString("%1 is %2\n").arg(toString(cell).c_str(), sample::puzzle[cell.index()]);
    }
    for (const QString& clues : {list, gridOf(sample::puzzle.chopped(9)), withBlanks("(?)")}) {
        for (const QString& text : {QString(clues + "\n\n" + gridOf(sample::solution)),
                                    QString(sample::solution + "\n\n" + clues)}) {
            EXPECT_THAT(readPuzzles(text),
                        testing::Each(testing::Field(&PuzzleRecord::position, std::nullopt)))
                << text.toStdString();
        }
    }
}

TEST(Solutions, AreNotReadInPlaceOfAPuzzleWithASlip)
{
    const QString slipped = QString(sample::puzzle).replace(0, 1, u'1');
    EXPECT_THAT(readingOf(sample::solution + u'\n' + slipped), ElementsAre(lineOf(slipped)));
}

TEST(Solutions, AloneAreStillRead)
{
    EXPECT_EQ(readingOf(sample::solution + u'\n' + sample::solution),
              Reading(2, lineOf(sample::solution)));
}

TEST(ThreeGrids, TheSecondSaysWhichCellsArePlaced)
{
    QString text = sampleText("game/three_grids.txt");
    text.replace("|5..|.87|9.6|", "|5..|.87|..6|");
    const Position position = readPuzzle(text).position.value();
    EXPECT_EQ(position.candidates(cell("r1c7")), digits("9"));

    const QString nearlyDone = u'5' + QString(1, u'.') + sample::solution.sliced(2);
    const std::vector<PuzzleRecord> records = readPuzzles(
        QStringList{gridOf(sample::puzzle), gridOf(nearlyDone), gridOf(sample::solution)}.join(
            "\n\n"));
    ASSERT_EQ(records.size(), 1);
    EXPECT_EQ(records[0].position->emptyCells(), cells({"r1c2"}));
    EXPECT_EQ(records[0].position->givensOnly(), sample::positionOf(sample::puzzle));
}

TEST(Names, AreTitlesAndNotTheFrameAroundAGrid)
{
    const auto nameAfter = [](const QString& line) {
        return readPuzzle(line + u'\n' + gridOf(sample::puzzle, ",")).name.toStdString();
    };
    for (const QString frame :
         {"- Code: Select all", "\"board\": [", "Time: 2.5 milliseconds",
          "There are 2 solutions to the puzzle.", "Number of Guesses: 0", "level,clues,puzzle"}) {
        EXPECT_EQ(nameAfter(frame), "");
    }
    EXPECT_EQ(readPuzzle(sample::puzzle + ",27,46,0,Expert,").name, u"Expert");
    EXPECT_EQ(nameAfter("Monday,,,,,,,,"), "Monday");
    for (const QString name : {"12345", "#1 puzzle", "7"}) {
        EXPECT_EQ(nameAfter(name), name.toStdString());
        EXPECT_EQ(readPuzzle(name + u'\n' + sample::puzzle).name, name);
        EXPECT_EQ(readPuzzle(sample::puzzle + " # " + name).name, name);
    }
    EXPECT_EQ(readPuzzle(sample::puzzle + " #1 puzzle").name, u"#1 puzzle");
}

TEST(Names, ComeFromTheirColumnOrKey)
{
    const QString table = "id;Name;puzzle\n4;\"A; \"\"B\"\"\nC\";" + sample::puzzle;
    EXPECT_EQ(readPuzzle(table).name, u"A; \"B\" C");
    EXPECT_EQ(readPuzzle(sampleText("game/saved.ipuz")).name, u"Round 3");
    EXPECT_EQ(readPuzzle(sampleText("puzzle/object.js")).name, u"Round 4");
    EXPECT_EQ(readPuzzle(sampleText("game/fpuzzles.txt")).name, u"Łódź, round 2");
    EXPECT_EQ(readPuzzle(sampleText("puzzle/lists.py")).name, u"");
}

TEST(Names, MayFollowAnyCodeAfterAHash)
{
    const QString shortForm = sample::game.section(u':', 3, 4);
    for (const QString& code : {sample::game, shortForm, sampleText("game/coach.txt").trimmed()}) {
        EXPECT_EQ(readPuzzle(code + " # Round 5: hard").name, u"Round 5: hard");
        EXPECT_EQ(readingOf(code + " # Round 5: hard"), readingOf(code));
        EXPECT_EQ(readPuzzle(code).name, u"");
    }
}

TEST(Names, KeepTheirJoinersWhileCellsLoseThem)
{
    for (const QString name :
         {"\U0001F469\u200D\U0001F4BB at work", "\u0645\u06CC\u200C\u0631\u0648\u0645",
          "\u2764\uFE0F\u200D\U0001F525 hot"}) {
        EXPECT_EQ(readPuzzle(sample::puzzle + " # " + name).name, name);
        EXPECT_EQ(readPuzzle("# " + name + u'\n' + gridOf(sample::puzzle)).name, name);
    }
    expectTheSample(gridOf(sample::puzzle, "\u200D"));
    expectTheSample(gridOf(withBlanks("x"), "\u200C"));
}

TEST(Names, LoseATerminalsCodes)
{
    const QString name = "\x1b[1;38:5:9mHard\x1b(B\x1b[m \x1b]8;;x\aone\x1b[K";
    for (const QString& text : {sample::puzzle + u' ' + name, name + u'\n' + sample::puzzle,
                                "name,puzzle\n\"" + name + "\"," + sample::puzzle}) {
        EXPECT_EQ(readPuzzle(text).name, u"Hard one");
    }
}

TEST(Names, AreNotTheStatisticsOfAQuotedQqwingFile)
{
    const QString plain =
        "Puzzle,Givens,Singles,Guesses,Difficulty\n" + sample::puzzle + ",27,46,0,Expert";
    const QString quoted =
        u'"' + QString(plain).replace(",", "\",\"").replace("\n", "\"\n\"") + u'"';
    EXPECT_EQ(readPuzzle(quoted).name, u"Expert");
}

TEST(Names, GoOnPastALineBreakInTheirQuotes)
{
    const std::vector<PuzzleRecord> records =
        readPuzzles(sample::puzzle + ",\"One\ntwo\"\n" + sample::puzzle + ",\"Stray\n" +
                    sample::puzzle + ",\"Last\"");
    ASSERT_EQ(records.size(), 3);
    EXPECT_EQ(records[0].name, u"One two");
    EXPECT_EQ(records[1].name, u"Stray");
    EXPECT_EQ(records[2].name, u"Last");
}

TEST(Names, MayHaveALineBreakInTheLastColumn)
{
    const QString row = sample::puzzle + u',';
    const std::vector<PuzzleRecord> records =
        readPuzzles("puzzle,name\n" + row + "\"One\n\n\"\"two\"\"\"\n" + row + "\"Stray\n" + row +
                    "\"Last\"\n" + row + "\"Open");
    ASSERT_EQ(records.size(), 4);
    EXPECT_EQ(records[0].name, u"One \"two\"");
    EXPECT_EQ(records[1].name, u"Stray");
    EXPECT_EQ(records[2].name, u"Last");
    EXPECT_EQ(records[3].name, u"Open");
}

TEST(Names, ThatAreNotUtf8AreToldOfOnce)
{
    const std::string puzzle = lineOf(sample::puzzle);
    const auto notUtf8 = [](const char* line) {
        return testing::AllOf(testing::StartsWith(line), HasSubstr("is not UTF-8"));
    };
    const QString named = sample::puzzle + " # Café\n";
    EXPECT_THAT(readingOf(named.repeated(2).toLatin1()),
                ElementsAre(puzzle, puzzle, notUtf8("Line 1: ")));
    const QString object = R"({"name": "Café", "puzzle": ")" + sample::puzzle + "\"}";
    EXPECT_THAT(readingOf(object.toLatin1()), ElementsAre(puzzle, notUtf8("Line 1: ")));

    const QString exported =
        QString("puzzle;name;comment;position\n%1;Tea;;%1\n%1;Tea;Größe;%1").arg(sample::puzzle);
    EXPECT_THAT(readingOf(exported.toLatin1()), ElementsAre(puzzle, notUtf8("Line 3: ")));
    EXPECT_THAT(readingOf(exported), ElementsAre(puzzle, puzzle));
    // This one was lost before the file was written.
    expectTheSample(sample::puzzle + " # Caf\uFFFD");
}

QString listOf(const QString& cells, const QString& between = ",")
{
    return "[[" + rowsOf(cells, between).join("],[") + "]]";
}

TEST(Lists, AreReadInAnyLayoutAndWithAnyBlank)
{
    const QString list = listOf(withBlanks("0"));
    for (const QString blank : {"0", "null", "None", "\"\"", "'.'", "-1", "\" \""}) {
        const QString nested = QString(list).replace(u'0', blank);
        expectTheSample(nested);
        expectTheSample(QString(nested).replace("],[", ","));
        expectTheSample("{'any key': " + QString(nested).replace(",", ",\n") + "}");
    }
    expectTheSample(QString(list).replace(u'[', u'(').replace(u']', u')'));
    expectTheSample("array(" + listOf(withBlanks("0"), " ").replace("],[", "]\n [") + ")");
    expectTheSample(listOf(withBlanks("0"), ". ").replace(u']', ".]").replace(".].]", ".]]"));
    expectTheSample("- [" + rowsOf(withBlanks("0"), ", ").join("]\n- [") + "]");
    expectTheSample("clues = \"" + sample::puzzle + "\"; answer = " + listOf(sample::solution));
}

TEST(Lists, APositionBesideItsPuzzleKeepsItsMarks)
{
    const QString object = R"({
        "puzzle": "%1",
        "position": "%2"})";
    EXPECT_THAT(readingOf(object.arg(sample::puzzle, sample::game)),
                ElementsAre(lineOf(sample::game)));
}

TEST(Ipuz, AStyledClueLeavesTheOthersClues)
{
    const QString plain = sampleText("game/saved.ipuz");
    const QString styled = QString(plain).replace(
        "[5, 0,", R"([{"given": 5, "style": {"highlight": true}}, {"style": {}},)");
    ASSERT_NE(styled, plain);
    EXPECT_EQ(readingOf(styled), readingOf(plain));
}

TEST(Ipuz, ItsCharsetSaysWhichSymbolIsWhichDigit)
{
    const auto ipuz = [](const QString& charset, const QString& empty, const QString& written) {
        QStringList cells;
        for (const QChar cell : sample::puzzle) {
            cells << u'"' + (cell == u'.' ? empty : written.sliced(cell.digitValue() - 1, 1)) +
                         u'"';
        }
        return QString(
                   R"({"kind": ["http://ipuz.org/sudoku#1"], "charset": "%1", "empty": "%2", "puzzle": [%3]})")
            .arg(charset, empty, cells.join(u','));
    };
    for (const QString charset : {"012345678", "987654321", "ABCDEFGHI", "123456789"}) {
        expectTheSample(ipuz(charset, "#", charset));
    }
    expectTheSample(ipuz("ABCDEFGHI", "0", "ABCDEFGHI"));
    EXPECT_THAT(readingOf(ipuz("012345678", ".", "123456789")),
                ElementsAre(HasSubstr("“9” is not among")));
    EXPECT_THAT(readingOf(ipuz("ABCD", ".", "123456789")), ElementsAre(HasSubstr("4×4")));
    expectTheSample(R"({"charset": "utf-8", "puzzle": )" + listOf(withBlanks("0")) + u'}');
}

TEST(Lists, MayHoldManyPuzzles)
{
    const QString item =
        QString(R"({"answer": "%1", "grid": %2})").arg(sample::solution, listOf(withBlanks("0")));
    for (const int count : {9, 81}) {
        EXPECT_EQ(readingOf(u'[' + QStringList(count, item).join(u',') + u']'),
                  Reading(count, lineOf(sample::puzzle)));
    }
}

TEST(Lists, OverTheLimitAreReadItemByItem)
{
    const QString item = QString(R"({"note": "%1", "grid": %2},)"
                                 "\n")
                             .arg(QString(100'000, u'n'), listOf(withBlanks("0")));
    EXPECT_EQ(readingOf("[\n" + item.repeated(12) + "]"), Reading(12, lineOf(sample::puzzle)));
    EXPECT_THAT(readingOf(QString(5000, u'[') + QString(5000, u']')),
                ElementsAre(HasSubstr("No puzzle")));
}

TEST(Lists, ThatAreFaultyAreRefusedEvenBesideTheirSolution)
{
    const auto beside = [](const QString& clues) {
        return readingOf(QString(R"({"a": %1, "b": %2})").arg(listOf(sample::solution), clues));
    };
    const QString list = listOf(withBlanks("0"));
    EXPECT_THAT(beside(QString(list).replace("[5,0,", "[5,")),
                ElementsAre(HasSubstr("row 1 has 8")));
    EXPECT_THAT(beside(QString(list).replace("[5,", "[\"5?\",")), ElementsAre(HasSubstr("“5?”")));
    EXPECT_THAT(beside(QString(list).replace("[5,", "[15,")), ElementsAre(HasSubstr("“15”")));
    EXPECT_THAT(beside(listOf(withBlanks("0").chopped(9))), ElementsAre(HasSubstr("has 8")));
    EXPECT_THAT(beside(u'[' + QString(R"({"row":1,"column":2,"digit":3},)").repeated(20) + u']'),
                ElementsAre(HasSubstr("is a solution")));
}

} // namespace
} // namespace wings
