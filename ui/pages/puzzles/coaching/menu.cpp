#include "text/tr.h"
#include "tutor/game/work_scene.h"
#include "ui/pages/puzzles/coaching/common.h"

#include <algorithm>

namespace wings {
namespace {

Offer restarting(Workbench& bench)
{
    return {say(Tr::tr("Start again")), [&bench] {
                bench.desk().change(&Game::restart);
                review(bench, Remark{.text = say(Tr::tr("Undo brings your work back."))});
            }};
}

void showFinish(Workbench& bench)
{
    Advice advice{.heading = say(Tr::tr("Well done")),
                  .remark = Remark{Notice::Mood::Good, say(Tr::tr("The puzzle is solved")),
                                   say(Tr::tr("Every row, column and box holds each digit once."))},
                  .primary = Offer{say(Tr::tr("Choose another puzzle")),
                                   [&bench] { emit bench.libraryWanted(); }}};
    if (!bench.game().isAtStart()) {
        advice.secondary = {restarting(bench)};
    }
    bench.showStill(say(Tr::tr("Solved")), advice, workScene(bench.game()));
}

void checkWork(Workbench& bench)
{
    review(bench, Remark{Notice::Mood::Good, {}, say(Tr::tr("No mistakes so far."))});
}

/// The last is the one that most learners come for.
std::vector<Offer> questionsFor(Workbench& bench)
{
    const auto offer = [&bench](const QString& label, void (*view)(Workbench&), Qt::Key key) {
        return Offer{Prose(label), [&bench, view] { view(bench); }, key};
    };
    return {offer(Tr::tr("Hint"), giveHint, Qt::Key_H),
            offer(Tr::tr("Take me to the next wing"), goToNextWing, Qt::Key_N),
            offer(Tr::tr("Is this a wing?"), judgeGuess, Qt::Key_I),
            offer(Tr::tr("All wings here"), listWings, Qt::Key_A),
            offer(Tr::tr("Solving path"), showSolvingPath, Qt::Key_P),
            offer(Tr::tr("Check my work"), checkWork, Qt::Key_C),
            offer(Tr::tr("Walk me through a wing"), walkThroughWing, Qt::Key_W)};
}

Advice menuOf(Workbench& bench, const std::optional<Remark>& remark)
{
    Advice advice{.heading = say(Tr::tr("Stuck?")), .remark = remark, .rows = questionsFor(bench)};
    advice.primary = advice.rows.back();
    advice.rows.pop_back();
    if (!remark) {
        advice.text = say(Tr::tr("Nothing is given away until you ask."));
    }
    if (!bench.game().isAtStart()) {
        advice.rows.push_back(restarting(bench));
    }
    return advice;
}

} // namespace

Offer closing(Workbench& bench)
{
    return {say(Tr::tr("Close")), [&bench] { showMenu(bench); }};
}

void showMenu(Workbench& bench, const std::optional<Remark>& remark)
{
    if (bench.game().isSolved()) {
        showFinish(bench);
    } else {
        bench.showEditable(menuOf(bench, remark), workScene(bench.game()), Workbench::Focus::Board);
    }
}

bool askByKey(Workbench& bench, const QKeySequence& key)
{
    const std::vector<Offer> questions = questionsFor(bench);
    const auto found = std::ranges::find(questions, key, &Offer::key);
    if (found != questions.end()) {
        found->action();
    }
    return found != questions.end();
}

void resumeWork(Workbench& bench)
{
    showMenu(bench);
    if (!clashingCells(bench.game().position()).empty()) {
        review(bench);
    }
}

} // namespace wings
