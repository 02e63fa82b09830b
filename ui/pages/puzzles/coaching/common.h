#pragma once

#include "formats/validation.h"
#include "solve/path.h"
#include "tutor/game/faults.h"
#include "ui/pages/puzzles/coaching/coaching.h"
#include "ui/pages/puzzles/workbench.h"

// What the coach's views share.
namespace wings {

/// The way back to the menu.
Offer closing(Workbench& bench);

/// Shows a fault with its fix. `resume`, if given, is what the fault stood in the way of.
void showFault(Workbench& bench, const Diagnosis& diagnosis, const Workbench::Action& resume = {});

/// Steps through a step's argument in the game's position, and then offers to take it.
void explain(Workbench& bench, const Deduction& step);
/// Takes a step, and says so.
void takeStep(Workbench& bench, const Deduction& step);

/// Lists steps that follow one another from `start`, each shown on the board when it is chosen.
void browseSteps(Workbench& bench, const Prose& heading, const Prose& text, const Position& start,
                 const Path& path, int chosen, const Workbench::Action& back);

/// Calls `use(work(game))`, with the work done off the window's thread. If the position has a
/// fault, that is shown first: nothing the coach says is ever built on one.
template <class Work, class Use>
void consult(Workbench& bench, Work work, Use use)
{
    using Result = std::invoke_result_t<Work, Game>;
    bench.task().run(
        [game = bench.game(), work] {
            const Diagnosis diagnosis = diagnose(game.position());
            return std::pair(diagnosis,
                             isSound(diagnosis) ? std::optional(work(game)) : std::nullopt);
        },
        [&bench, work, use](const std::pair<Diagnosis, std::optional<Result>>& outcome) {
            if (bench.game().isSolved()) {
                showMenu(bench);
            } else if (outcome.second) {
                use(*outcome.second);
            } else {
                showFault(bench, outcome.first, [&bench, work, use] { consult(bench, work, use); });
            }
        });
}

} // namespace wings
