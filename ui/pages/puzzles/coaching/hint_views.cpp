#include "text/tr.h"
#include "tutor/game/hint_ladder.h"
#include "tutor/game/taking.h"
#include "ui/pages/puzzles/coaching/common.h"

namespace wings {
namespace {

enum class Subject { Simplest, Wing };

void showRung(Workbench& bench, const Hints& hints, Subject subject, int level);

Offer climbing(Workbench& bench, const Hints& hints, Subject subject, int level)
{
    const HintLadder& ladder = subject == Subject::Wing ? *hints.wing : *hints.simplest;
    if (level + 1 < std::ssize(ladder.rungs)) {
        return {ladder.moreLabel,
                [&bench, hints, subject, level] { showRung(bench, hints, subject, level + 1); }};
    }
    if (ladder.hasArgument) {
        return {say(Tr::tr("Show the argument")),
                [&bench, step = ladder.step] { explain(bench, step); }};
    }
    return {takingLabel(ladder.step), [&bench, step = ladder.step] { takeStep(bench, step); }};
}

void showRung(Workbench& bench, const Hints& hints, Subject subject, int level)
{
    const HintLadder& ladder = subject == Subject::Wing ? *hints.wing : *hints.simplest;
    const Stage& rung = ladder.rungs.at(level);
    Advice advice{.heading = Prose(Tr::tr("Hint %1 of %2").arg(level + 1).arg(ladder.rungs.size())),
                  .close = closing(bench),
                  .remark = Remark{.title = rung.title, .text = rung.text},
                  .primary = climbing(bench, hints, subject, level)};
    advice.primary->key = Qt::Key_H;

    // A pattern of candidates cannot be hunted for, or struck from, in blank cells.
    if (!ladder.step.placement && !bench.game().blankCells().empty()) {
        bench.desk().change(&Game::fillMarks);
        advice.text = say(Tr::tr("This step needs marks, so they are now filled in."));
    }
    if (subject == Subject::Simplest) {
        bench.desk().change(&Game::setHintLevel, level);
        if (level == 0 && hints.wing) {
            advice.secondary = {{say(Tr::tr("Hint at the wing instead")),
                                 [&bench, hints] { showRung(bench, hints, Subject::Wing, 0); }}};
        }
    }
    bench.showEditable(advice, rung.scene);
}

} // namespace

void giveHint(Workbench& bench)
{
    consult(bench, hintsFor, [&bench](const Hints& hints) {
        if (hints.simplest) {
            showRung(bench, hints, Subject::Simplest, bench.game().hintLevel());
        } else {
            goToNextWing(bench);
        }
    });
}

} // namespace wings
