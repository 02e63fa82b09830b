#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/game/route.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/pages/puzzles/coaching/common.h"
#include "ui/pages/puzzles/step_list.h"

#include <algorithm>

namespace wings {
namespace {

int firstHardStep(const Path& path)
{
    const auto found = std::ranges::find_if(
        path.steps, [](const Deduction& step) { return tierOf(step.technique) != Tier::Basic; });
    return found == path.steps.end() ? 0 : static_cast<int>(found - path.steps.begin());
}

} // namespace

void browseSteps(Workbench& bench, const Prose& heading, const Prose& text, const Position& start,
                 const Path& path, int chosen, const Workbench::Action& back)
{
    auto* list = new StepList(bench.appearance(), path.steps, StepList::Kind::Sequence, chosen);
    const auto before = [start, path](int row) { return positionBefore(start, path.steps, row); };
    const auto preview = [before, path](int row) {
        return previewScene(before(row), path.steps[row]);
    };
    const auto goThere = [&bench, list, before] {
        bench.desk().change(&Game::jumpTo, before(list->currentRow()));
        showMenu(bench, Remark{.text = say(Tr::tr("Undo returns to where you were."))});
    };
    const auto explainIt = [=, &bench] {
        const int row = list->currentRow();
        const auto toList = [=, &bench] {
            browseSteps(bench, heading, text, start, path, row, back);
        };
        const Deduction& step = path.steps[row];
        const Stages stages = walkthrough(before(row), step);
        bench.showStages(Prose(nameOf(step)),
                         {stages, stages.size() > 1 ? std::optional(step) : std::nullopt,
                          say(Tr::tr("Back to the list")), say(Tr::tr("Close"))},
                         toList, toList);
    };
    const auto count = path.steps.size();
    bench.showStill(
        heading,
        {.heading = Prose(count == 1 ? Tr::tr("1 step") : Tr::tr("%1 steps").arg(count)),
         .close = Offer{say(Tr::tr("Close")), back},
         .text = text,
         .body = list,
         .secondary = {{say(Tr::tr("Explain this step")), explainIt}},
         .primary = Offer{say(Tr::tr("Play on from here")), goThere}},
        preview(chosen));
    QObject::connect(list, &StepList::currentRowChanged, bench.view(),
                     [&bench, preview](int row) { bench.board().setScene(preview(row)); });
    QObject::connect(list, &StepList::itemActivated, bench.view(), goThere);
}

void showSolvingPath(Workbench& bench)
{
    consult(
        bench, [](const Game& game) { return solvingPath(game.position()); },
        [&bench](const Path& path) {
            if (path.steps.empty()) {
                goToNextWing(bench);
            } else {
                browseSteps(bench, say(Tr::tr("Solving path")), overviewOf(path),
                            bench.game().position(), path, firstHardStep(path),
                            closing(bench).action);
            }
        });
}

} // namespace wings
