#include "app/cli/json.h"
#include "app/cli/puzzles.h"
#include "app/cli/text.h"
#include "grid/notation.h"
#include "text/tr.h"

namespace wings::cli {
namespace {

void addWhatWasSeen(const PictureReading& picture, QJsonObject& answer)
{
    QJsonArray marks;
    CellSet doubts;
    for (const Cell cell : allCells) {
        marks.append(QString::fromStdString(toString(picture.draft[cell].marks)));
        if (picture.doubts.contains(cell)) {
            doubts.insert(cell);
        }
    }
    answer.insert(u"marks", marks);
    answer.insert(u"doubts", toJson(doubts));
    QJsonValue warning;
    if (!cellsWith(Doubt::ValueOrMark, picture.doubts).empty()) {
        warning = "value-or-mark";
    } else if (!makesPuzzle(picture.draft)) {
        warning = "no-puzzle";
    }
    answer.insert(u"warning", warning);
}

QJsonObject readingInJson(const Puzzle& puzzle, const Diagnosis& diagnosis)
{
    const Position& position = puzzle.position();
    QJsonArray candidates;
    for (const Cell cell : allCells) {
        candidates.append(QString::fromStdString(toString(position.candidates(cell))));
    }
    QJsonObject answer = toJson(diagnosis);
    answer.insert(u"position", toJson(position));
    answer.insert(u"values", QString::fromStdString(toLine(position)));
    answer.insert(u"givens", QString::fromStdString(toLine(position.givensOnly())));
    answer.insert(u"candidates", candidates);
    if (const PictureReading* picture = puzzle.picture()) {
        addWhatWasSeen(*picture, answer);
    }
    return answer;
}

QString readingAsText(const Position& position, const Diagnosis& diagnosis)
{
    QString text = Tr::tr("Givens: %1").arg(position.givens().size()) + u'\n' +
                   drawValues(position.givensOnly());
    if (const CellSet entries = position.filledCells() - position.givens(); !entries.empty()) {
        text += u'\n' + Tr::tr("With the entries: %1 more").arg(entries.size()) + u'\n' +
                drawValues(position);
    }
    if (position != position.withAllCandidates()) {
        text += u'\n' + Tr::tr("With the marks") + u'\n' + drawScene({position});
    }
    return text + u'\n' + paragraphs(diagnosis.message);
}

Report reportReading(const Puzzle& puzzle)
{
    const Diagnosis diagnosis = puzzle.diagnosis();
    if (!puzzle.isReadable()) {
        return puzzle.refusal(diagnosis);
    }
    const bool failed = diagnosis.status != Status::Ok;
    return puzzle.wantsJson() ? puzzle.report(readingInJson(puzzle, diagnosis), failed)
                              : puzzle.report(readingAsText(puzzle.position(), diagnosis), failed);
}

} // namespace

Command readCommand()
{
    return {.name = "read",
            .summary = Tr::tr("Show how the input was understood, and what is wrong with it"),
            .details =
                Tr::tr("Shows the givens, entries and marks of each puzzle, and says whether "
                       "it has exactly one solution."),
            .example = "read puzzle.txt",
            .run = [](const Arguments& arguments) { return runOnFile(arguments, reportReading); }};
}

} // namespace wings::cli
