#include "app/cli/drawing.h"
#include "app/cli/json.h"
#include "app/cli/puzzles.h"
#include "app/cli/text.h"
#include "grid/notation.h"
#include "solve/path.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"

namespace wings::cli {
namespace {

QString pathAsText(const Position& start, const Path& path)
{
    if (path.steps.empty()) {
        return drawValues(start) + u'\n' + paragraphs(Tr::tr("This puzzle is solved already."));
    }
    QString text = drawValues(start) + u'\n';
    std::size_t number = 0;
    for (const Deduction& step : path.steps) {
        text += listItem(++number, path.steps.size(), plain(summaryOf(step)));
    }
    return text + u'\n' + drawValues(path.end) + u'\n' +
           paragraphs(plain(say(Tr::tr("Solved with %1."), tallyOf(path.steps))));
}

Report reportPath(const Puzzle& puzzle)
{
    const Diagnosis diagnosis = puzzle.diagnosis();
    if (diagnosis.status != Status::Ok) {
        return puzzle.refusal(diagnosis);
    }
    const Path path = solvingPath(puzzle.position());
    if (!puzzle.wantsJson()) {
        return puzzle.report(pathAsText(puzzle.position(), path));
    }
    return puzzle.report(QJsonObject{{"steps", toJson(path.steps)},
                                     {"solution", QString::fromStdString(toLine(path.end))}});
}

/// A path that fills the grid has proved its solution to be the only one, so no search is needed.
std::optional<Summary> summaryIfSolved(const Puzzle& puzzle)
{
    if (!puzzle.isReadable() || !clashingCells(puzzle.position()).empty()) {
        return std::nullopt;
    }
    Summary summary = summarise(puzzle.position());
    return summary.end.isFull() ? std::optional(std::move(summary)) : std::nullopt;
}

Report reportSummary(const Puzzle& puzzle)
{
    const std::optional<Summary> summary = summaryIfSolved(puzzle);
    if (!summary) {
        const Diagnosis fault = puzzle.diagnosis();
        return puzzle.wantsJson() ? puzzle.refusal(fault)
                                  : Report{puzzle.located(fault).toUtf8() + '\n', true};
    }
    std::string line = toLine(summary->end);
    if (puzzle.wantsJson()) {
        return puzzle.report(QJsonObject{{"solution", QString::fromStdString(line)},
                                         {"needs", toJson(summary->needs)}});
    }
    for (const Technique technique : summary->needs) {
        line.append(" ").append(idOf(technique));
    }
    return {QByteArray::fromStdString(line + (summary->needs.empty() ? " basics\n" : "\n"))};
}

Exit runSolve(const Arguments& arguments)
{
    return runOnFile(arguments, arguments.has("summary") ? reportSummary : reportPath);
}

} // namespace

Command solveCommand()
{
    return {.name = "solve",
            .summary = Tr::tr("Solve step by step, or sum up what each puzzle needs"),
            .details = Tr::tr("Takes the simplest step that applies, again and again. Where no "
                              "technique applies, a digit is revealed from the solution."),
            .example = "solve collection.sdm --summary",
            .options = {{"summary", Tr::tr("One line for each puzzle: its solution, and the "
                                           "techniques that it needs beyond the basics.")}},
            .run = runSolve};
}

} // namespace wings::cli
