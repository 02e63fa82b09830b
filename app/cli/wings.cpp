#include "app/cli/drawing.h"
#include "app/cli/json.h"
#include "app/cli/puzzles.h"
#include "app/cli/text.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"

namespace wings::cli {
namespace {

QString wingsAsText(const Position& position, const std::vector<Deduction>& found)
{
    QString text = drawScene({position}) + u'\n';
    if (found.empty()) {
        return text + paragraphs(Tr::tr("No wing strikes anything in this position. One may come "
                                        "after simpler steps: the explain command looks ahead."));
    }
    std::size_t number = 0;
    for (const Deduction& wing : found) {
        text += listItem(++number, found.size(), plain(summaryOf(wing)));
    }
    return text;
}

Report reportWings(const Puzzle& puzzle, bool listsAll)
{
    const Diagnosis diagnosis = puzzle.diagnosis();
    if (!allowsWings(diagnosis)) {
        return puzzle.refusal(diagnosis);
    }
    const std::vector<Deduction> found =
        listsAll ? findEveryWing(puzzle.position()) : findWings(puzzle.position());
    return puzzle.wantsJson() ? puzzle.report(QJsonObject{{"wings", toJson(found)}})
                              : puzzle.report(wingsAsText(puzzle.position(), found));
}

Exit runWings(const Arguments& arguments)
{
    const bool listsAll = arguments.has("all");
    return runOnFile(arguments,
                     [listsAll](const Puzzle& puzzle) { return reportWings(puzzle, listsAll); });
}

} // namespace

Command wingsCommand()
{
    return {.name = "wings",
            .summary = Tr::tr("List every wing that strikes something"),
            .details = Tr::tr("Looks at the position as it stands, and lists the simplest kind "
                              "first. The position may have several solutions."),
            .example = "wings puzzle.txt",
            .options = {{"all", Tr::tr("List the further wings too, from the M-Wing on.")}},
            .run = runWings};
}

} // namespace wings::cli
