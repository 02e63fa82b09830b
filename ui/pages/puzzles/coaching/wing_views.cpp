#include "formats/tr.h"
#include "techniques/catalogue.h"
#include "tutor/game/route.h"
#include "tutor/game/work_scene.h"
#include "tutor/names.h"
#include "tutor/walkthrough.h"
#include "ui/pages/puzzles/coaching/common.h"
#include "ui/pages/puzzles/step_list.h"

namespace wings {
namespace {

void showWingList(Workbench& bench, const std::vector<Deduction>& wings)
{
    auto* list = new StepList(bench.appearance(), wings, StepList::Kind::Choices);
    const auto explainChosen = [&bench, list, wings] { explain(bench, wings[list->currentRow()]); };
    bench.showStill(
        say(Tr::tr("All wings here")),
        {.heading =
             Prose(wings.size() == 1 ? Tr::tr("1 wing") : Tr::tr("%1 wings").arg(wings.size())),
         .close = closing(bench),
         .body = list,
         .secondary = {{say(Tr::tr("Apply it")),
                        [&bench, list, wings] { takeStep(bench, wings[list->currentRow()]); }}},
         .primary = Offer{say(Tr::tr("Walk me through it")), explainChosen}},
        previewScene(bench.game().position(), wings.front()));
    QObject::connect(list, &StepList::currentRowChanged, bench.view(), [&bench, wings](int row) {
        bench.board().setScene(previewScene(bench.game().position(), wings[row]));
    });
    QObject::connect(list, &StepList::itemActivated, bench.view(), explainChosen);
}

/// On the first stage: how the puzzle came to this wing, and the others that there are.
void introduce(Workbench& bench, const Route& route)
{
    auto* introduction = new QWidget;
    auto* column = new QVBoxLayout(introduction);
    column->setContentsMargins({});
    Prose text = stepsTaken(route);
    if (route.ending == Route::Ending::Chain) {
        text.add(outlookOf(route));
    }
    auto* label = new ProseLabel(bench.appearance(), TextStyle::Caption);
    column->addWidget(label);
    label->setProse(text);
    if (route.choices.size() > 1) {
        auto* others =
            new Button(bench.appearance(), ButtonStyle::Compact,
                       Prose(Tr::tr("Pick from the %1 wings here").arg(route.choices.size())));
        column->addWidget(others);
        QObject::connect(others, &Button::clicked, bench.view(),
                         [&bench, wings = route.choices] { showWingList(bench, wings); });
    }
    bench.player().extras().addWidget(introduction);
    introduction->show();
    QObject::connect(&bench.player(), &StagePlayer::stageChanged, introduction,
                     [introduction](int index) { introduction->setVisible(index == 0); });
}

void explainArrival(Workbench& bench, const Route& route)
{
    explain(bench, route.choices.front());
    introduce(bench, route);
}

/// The board is left as it is: to play the routine steps would be to give the solution away.
void showNoWingNeeded(Workbench& bench, const Route& route)
{
    const auto finish = [&bench, end = route.routine.end] {
        bench.desk().change(&Game::jumpTo, end);
        showMenu(bench);
    };
    bench.showEditable(
        {.heading = say(Tr::tr("No wing needed")),
         .close = closing(bench),
         .remark = Remark{.text = outlookOf(route)},
         .secondary = {{say(Tr::tr("Finish it for me")), finish}},
         .primary = Offer{say(Tr::tr("Hint")), [&bench] { giveHint(bench); }, Qt::Key_H}},
        workScene(bench.game()));
}

void showArrival(Workbench& bench, const Route& route)
{
    if (route.ending == Route::Ending::Solved) {
        showNoWingNeeded(bench, route);
        return;
    }
    bench.desk().change(&Game::jumpTo, route.routine.end);
    const bool isWing = route.ending == Route::Ending::Wing;
    Advice advice{.heading = say(isWing ? Tr::tr("A wing is here") : Tr::tr("No wing here")),
                  .close = closing(bench),
                  .text = stepsTaken(route).addParagraph(outlookOf(route))};
    if (!route.routine.steps.empty()) {
        advice.rows.push_back({say(Tr::tr("List the steps taken")), [&bench, route] {
                                   browseSteps(bench, say(Tr::tr("Steps taken")), {}, route.start,
                                               route.routine, 0,
                                               [&bench, route] { showArrival(bench, route); });
                               }});
    }
    if (route.ending == Route::Ending::Reveal) {
        advice.primary = Offer{say(Tr::tr("Reveal one digit")),
                               [&bench, route] { explain(bench, route.choices.front()); }};
    } else if (!route.choices.empty()) {
        advice.rows.push_back({say(Tr::tr("Hint")), [&bench] { giveHint(bench); }, Qt::Key_H});
        advice.primary = Offer{say(Tr::tr("Walk me through it")),
                               [&bench, route] { explainArrival(bench, route); }, Qt::Key_W};
    }
    if (isWing) {
        advice.rows.push_back(
            {say(Tr::tr("Is this a wing?")), [&bench] { judgeGuess(bench); }, Qt::Key_I});
    }
    bench.showEditable(advice, workScene(bench.game()));
    announce(bench, bench.appearance().plain(advice.text));
}

void walkAlong(Workbench& bench, Route (*plan)(const Position&))
{
    consult(
        bench, [plan](const Game& game) { return plan(game.position()); },
        [&bench](const Route& route) {
            if (route.ending == Route::Ending::Wing || route.ending == Route::Ending::Chain) {
                bench.desk().change(&Game::jumpTo, route.routine.end);
                explainArrival(bench, route);
            } else {
                showArrival(bench, route);
            }
        });
}

} // namespace

void explain(Workbench& bench, const Deduction& step)
{
    const bool hasArgument = !step.placement;
    bench.showStages(
        Prose(nameOf(step)),
        {walkthrough(bench.game().position(), step),
         hasArgument ? std::optional(step) : std::nullopt, say(Tr::tr("Apply it")),
         say(Tr::tr("Close"))},
        [&bench, step] { takeStep(bench, step); }, closing(bench).action);
}

void takeStep(Workbench& bench, const Deduction& step)
{
    bench.desk().change(&Game::take, step);
    const Remark done{.text = say(Tr::tr("%1."), summaryOf(step))};
    if (tierOf(step.technique) == Tier::Basic || bench.game().isSolved()) {
        showMenu(bench, done);
        return;
    }
    bench.showEditable(
        {.heading = say(Tr::tr("Applied")),
         .close = closing(bench),
         .remark = done,
         .secondary = {{say(Tr::tr("Carry on by myself")), closing(bench).action}},
         .primary = Offer{say(Tr::tr("On to the next wing")),
                          [&bench] { walkAlong(bench, routeToNextWing); }, Qt::Key_W}},
        workScene(bench.game()));
}

void walkThroughWing(Workbench& bench)
{
    walkAlong(bench, routeToNearestWing);
}

void goToNextWing(Workbench& bench)
{
    consult(
        bench, [](const Game& game) { return routeToNextWing(game.position()); },
        [&bench](const Route& route) { showArrival(bench, route); });
}

void listWings(Workbench& bench)
{
    consult(
        bench, [](const Game& game) { return findWings(game.position()); },
        [&bench](const std::vector<Deduction>& wings) {
            if (!wings.empty()) {
                showWingList(bench, wings);
                return;
            }
            bench.showEditable(
                {.heading = say(Tr::tr("No wing here")),
                 .close = closing(bench),
                 .remark = Remark{.text = say(Tr::tr("No wing strikes anything in this position. "
                                                     "Simpler steps may bring one out."))},
                 .primary = Offer{say(Tr::tr("Take me to the next wing")),
                                  [&bench] { goToNextWing(bench); }, Qt::Key_N}},
                workScene(bench.game()));
        });
}

} // namespace wings
