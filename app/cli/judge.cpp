#include "tutor/judge/judge.h"
#include "app/cli/drawing.h"
#include "app/cli/json.h"
#include "app/cli/puzzles.h"
#include "app/cli/text.h"
#include "text/tr.h"

namespace wings::cli {
namespace {

QString verdictAsText(const Verdict& verdict)
{
    const Stage& first = verdict.stages.front();
    const QString text = drawScene(first.scene) + u'\n' + paragraphs(plain(first.title)) +
                         paragraphs(plain(first.text));
    const Stages rest(verdict.stages.begin() + 1, verdict.stages.end());
    return rest.empty() ? text : text + u'\n' + stageList(rest);
}

Report reportVerdict(const Puzzle& puzzle, const Claim& claim)
{
    const Diagnosis diagnosis = puzzle.diagnosis();
    if (!allowsWings(diagnosis)) {
        return puzzle.refusal(diagnosis);
    }
    const Verdict verdict = judge(puzzle.position(), claim);
    if (!puzzle.wantsJson()) {
        return puzzle.report(verdictAsText(verdict));
    }
    return puzzle.report(QJsonObject{{"verdict", idOf(verdict.judgement)},
                                     {"message", plain(verdict.message)},
                                     {"stages", toJson(verdict.stages)}});
}

Exit runJudge(const Arguments& arguments)
{
    const Claim claim{arguments.technique(), arguments.cells("pivot"), arguments.cells("wings"),
                      arguments.candidates("strike")};
    if (const std::optional<Prose> reason = shapeError(claim)) {
        throw UsageError{plain(*reason)};
    }
    return runOnFile(arguments,
                     [&claim](const Puzzle& puzzle) { return reportVerdict(puzzle, claim); });
}

} // namespace

Command judgeCommand()
{
    return {
        .name = "judge",
        .summary = Tr::tr("Say whether some cells are a wing, and if not, why"),
        .details = Tr::tr("Judges the cells, and the strikes if you give any. A wrong claim is "
                          "answered like a right one, with exit status 0."),
        .example = "judge puzzle.txt --pivot r2c1 --wings r1c2,r2c4 --strike 9r2c2",
        .options = {{"pivot",
                     Tr::tr("The pivot. For a W-Wing, the ends of its link; for a WXYZ-Wing, the "
                            "cells that see the other three; for an XY-Chain, its inner cells in "
                            "order."),
                     "C,…"},
                    {"wings", Tr::tr("The wings, or the two ends of a chain."), "C,C"},
                    {"strike", Tr::tr("The candidates to strike, such as 5r9c7."), "K,…"},
                    techniqueOption()},
        .run = runJudge};
}

} // namespace wings::cli
