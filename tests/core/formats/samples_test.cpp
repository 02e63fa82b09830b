#include "tests/core/formats/reading.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

#include <algorithm>
#include <functional>

namespace wings {
namespace {

using Alteration = std::function<QByteArray(QString)>;

/// Every sample that `names` matches must read the same once it is altered.
void expectSameReading(const Alteration& alter, const QString& names = ".")
{
    const Position game = sample::positionOf(sample::game);
    const std::array<std::pair<QString, Position>, 3> folders{
        {{"puzzle", game.givensOnly()}, {"game", game}, {"marks", withAllGiven(game)}}};
    int tried = 0;
    for (const auto& [folder, position] : folders) {
        for (const QString& file : QDir(sample::folder + u'/' + folder).entryList(QDir::Files)) {
            if (const QString name = folder + u'/' + file;
                name.contains(QRegularExpression(names))) {
                EXPECT_EQ(readingOf(alter(sampleText(name))), Reading{toLibraryLine(position)})
                    << name.toStdString();
                ++tried;
            }
        }
    }
    EXPECT_GT(tried, 0);
}

Alteration replacing(const QString& pattern, const QString& with)
{
    return [=](QString text) {
        return text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), with)
            .toUtf8();
    };
}

Alteration encodedAs(QStringConverter::Encoding encoding, QStringConverter::Flag flag)
{
    return [=](const QString& text) -> QByteArray { return QStringEncoder(encoding, flag)(text); };
}

const QString notXml = "^(?!.*(opensudoku|xml)$)";
const QString singleLines =
    "line|zeros|bank|wiki|coach|exchange|puzzles.txt|pad|library|sukaku.txt";

TEST(Samples, AreReadAsTheyAre)
{
    expectSameReading([](const QString& text) { return text.toUtf8(); });
}

TEST(Samples, SurviveAnyLineEnds)
{
    for (const char* end : {"\r\n", "\r", "\r\r\n", "\u2029", "\n\n", " \n"}) {
        expectSameReading(replacing("\n", end));
    }
    expectSameReading(replacing(R"(\n\z)", ""));
}

TEST(Samples, SurviveAnyEncoding)
{
    using enum QStringConverter::Encoding;
    using enum QStringConverter::Flag;
    for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
        expectSameReading(encodedAs(encoding, WriteBom));
    }
    expectSameReading(encodedAs(Utf8, Default));
    // With no byte-order mark, the others keep their cells, but the pack's name loses its accent.
    for (const auto encoding : {Utf16LE, Utf16BE, Latin1}) {
        expectSameReading(encodedAs(encoding, Default), "^(?!puzzle/pack)");
        EXPECT_THAT(readingOf(encodedAs(encoding, Default)(sampleText("puzzle/pack.opensudoku"))),
                    testing::ElementsAre(lineOf(sample::puzzle), testing::HasSubstr("not UTF-8")));
    }
}

TEST(Samples, SurviveQuotingAndIndentation)
{
    for (const char* margin : {"> ", "> > ", "> > ", "    "}) {
        expectSameReading(replacing("^", margin));
    }
    expectSameReading(replacing("^", "\t"));
}

TEST(Samples, SurviveProseAround)
{
    expectSameReading([](const QString& text) {
        return ("On 12/03/2031 at 9:41, a friend wrote:\n2031\n\nPuzzle 17 of 120\n" + text +
                "Is it 3 or 7? See https://sudoku.coach/en/s/1a2b\n-- \n12-3-2031\n")
            .toUtf8();
    });
}

TEST(Samples, SurviveChatAndForumMarkup)
{
    expectSameReading([](const QString& text) { return ("```text\n" + text + "```").toUtf8(); });
    expectSameReading(
        [](QString text) {
            return ("[code]" + text.replace(QRegularExpression(R"(\n\z)"), "[/code]")).toUtf8();
        },
        notXml);
    expectSameReading(replacing("^(.+)$", "Try `\\1` today!"), singleLines);
}

TEST(Samples, SurviveOtherSpacesDotsAndBars)
{
    expectSameReading(replacing(" ", "\u00a0"), notXml);
    expectSameReading(replacing(" ", "\u3000"), notXml);
    expectSameReading(replacing(" +", " "), "^(?!.*spaces)");
    expectSameReading(replacing(R"((\d))", "\\1\u200b"), notXml);
    expectSameReading(replacing(R"(\.\.\.)", "…"), notXml);
    expectSameReading(replacing(R"(\|)", "│"), notXml);
    expectSameReading(replacing("-", "─"), notXml);
    expectSameReading(replacing("-", "="), "qqwing|frame|grids|pencil|labelled");
}

TEST(Samples, SurviveFullWidthDigits)
{
    expectSameReading(
        [](QString text) {
            for (QChar& symbol : text) {
                symbol = symbol.isDigit() ? QChar(u'０' + symbol.digitValue()) : symbol;
            }
            return text.toUtf8();
        },
        notXml);
}

TEST(Samples, SurviveWrapping)
{
    for (const int width : {64, 72, 76, 80}) {
        expectSameReading(replacing(QStringLiteral("(.{%1})(?=.)").arg(width), "\\1\n"),
                          singleLines);
    }
    expectSameReading(replacing("(.{75})(?=.)", "\\1=\n"), singleLines);
    expectSameReading(replacing(R"( (?=\d{3}\b))", "\n"), "library");
    expectSameReading(replacing(R"(^(\|.{49,56}) )", "\\1\n"), "pencil|two_grids");
    expectSameReading(
        [](const QString& text) {
            const QString spaced = text.trimmed().split("", Qt::SkipEmptyParts).join(u' ');
            return replacing("(.{71}) ", "\\1\n")(spaced);
        },
        "line");
}

TEST(Samples, SurviveRemarksAndLabels)
{
    expectSameReading(replacing(R"(^(\| 1 .*))", "\\1  stuck on r4c3"), "pencil");
    expectSameReading(replacing(R"(^(.*8 \. 3)$)", "\\1 <- here"), "qqwing");
    expectSameReading(replacing("^", "AB> "), "qqwing|line");
    expectSameReading(replacing(R"(^([\d.]{9})$)", R"(  "\1",)"), "headers");
    expectSameReading(replacing(R"(^([\d.]{9})$)", "Row 1: \\1"), "headers");
    expectSameReading(replacing(R"(\|)", "+"), "qqwing");
    expectSameReading(replacing(R"(-\|-)", "-o-"), "qqwing");
    expectSameReading(replacing("^(.+)$", "**\\1**"), "line");
}

TEST(Samples, SurviveSpreadsheets)
{
    expectSameReading(replacing(",", ";"), "csv");
    expectSameReading(replacing(",", ", "), "csv");
    expectSameReading(replacing("(.)$", "\\1,"), "sheet.csv|table.csv");
    expectSameReading(replacing(R"((\d))", "\\1.0"), "sheet");
    expectSameReading(replacing(R"(\n\z)", "\n,,,,,,,,\n,,,,,,,,\n"), "sheet.csv|table.csv");
}

/// A pipe that gives one byte at a time.
class Trickle : public QBuffer {
protected:
    qint64 readData(char* data, qint64 most) override
    {
        return QBuffer::readData(data, std::min<qint64>(most, 1));
    }
};

TEST(Samples, AreReadWhereverAPipeBreaksThem)
{
    const QString text = sampleText("game/three_grids.txt") + sampleText("puzzle/pack.opensudoku") +
                         sample::puzzle.chopped(1);
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
        const QByteArray bytes = encodedAs(encoding, QStringConverter::Flag::WriteBom)(
            QString(text).replace("\n", "\r\n"));
        Trickle pipe;
        pipe.setData(bytes);
        ASSERT_TRUE(pipe.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        EXPECT_EQ(readingOf(pipe), (Reading{lineOf(sample::game), lineOf(sample::puzzle),
                                            "Line 49: A puzzle needs 81 cells, and this has 80."}));
    }
}

TEST(Samples, SayWhetherTheyCameWithMarks)
{
    for (const QString folder : {"puzzle", "game", "marks"}) {
        for (const QString& file : QDir(sample::folder + u'/' + folder).entryList(QDir::Files)) {
            EXPECT_EQ(readPuzzle(sampleText(folder + u'/' + file)).hasMarks, folder != "puzzle")
                << file.toStdString();
        }
    }
}

} // namespace
} // namespace wings
