#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/game/route.h"
#include "tutor/game/taking.h"
#include "tutor/game/work_scene.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/pages/puzzles/coaching/common.h"
#include "ui/pages/puzzles/step_list.h"
#include "ui/panels/flow_layout.h"

namespace wings {
namespace {

void showWingList(Workbench& bench, const std::vector<Deduction>& wings)
{
    auto* list = new StepList(bench.appearance(), wings, StepList::Kind::Choices);
    const auto explainChosen = [&bench, list, wings] { explain(bench, wings[list->currentRow()]); };
    bench.showStill(
        say(Tr::tr("All wings here")),
        {.heading = Prose(Tr::tr("%1 found").arg(wings.size())),
         .close = closing(bench),
         .text = say(Tr::tr("%1."), tallyByName(wings)),
         .body = list,
         .secondary = {{say(Tr::tr("Make its strike")),
                        [&bench, list, wings] { takeStep(bench, wings[list->currentRow()]); }}},
         .primary = Offer{say(Tr::tr("Walk me through it")), explainChosen}},
        previewScene(bench.game().position(), wings.front()));
    QObject::connect(list, &StepList::currentRowChanged, bench.view(), [&bench, wings](int row) {
        bench.board().setScene(previewScene(bench.game().position(), wings[row]));
    });
    QObject::connect(list, &StepList::itemActivated, bench.view(), explainChosen);
}

Offer listingSteps(Workbench& bench, const Route& route, void (*back)(Workbench&, const Route&))
{
    return {say(Tr::tr("List the steps")), [&bench, route, back] {
                browseSteps(bench, say(Tr::tr("Steps taken")), {}, route.start, route.routine, 0,
                            [&bench, route, back] { back(bench, route); });
            }};
}

/// Puts a remark and some offers under the first stage of the argument on show.
void introduce(Workbench& bench, const Prose& remark, const std::vector<Offer>& offers)
{
    auto* introduction = new QWidget;
    auto* column = new QVBoxLayout(introduction);
    column->setContentsMargins({});
    auto* label = new ProseLabel(bench.appearance());
    column->addWidget(label);
    label->setProse(remark);
    auto* row = new FlowLayout;
    column->addLayout(row);
    for (const Offer& offer : offers) {
        auto* button = new Button(bench.appearance(), ButtonStyle::Compact, offer.label);
        row->addWidget(button);
        QObject::connect(button, &Button::clicked, bench.view(), offer.action);
    }
    bench.player().extras().addWidget(introduction);
    introduction->show();
    QObject::connect(&bench.player(), &StagePlayer::stageChanged, introduction,
                     [introduction](int index) { introduction->setVisible(index == 0); });
}

/// Explains the route's first wing, with how the puzzle came to it and the others that there are.
void explainArrival(Workbench& bench, const Route& route)
{
    bench.desk().change(&Game::jumpTo, route.routine.end);
    explain(bench, route.choices.front());
    Prose remark = stepsTaken(route);
    if (route.ending == Route::Ending::Chain) {
        remark.addParagraph(outlookOf(route));
    }
    std::vector<Offer> offers;
    if (!route.routine.steps.empty()) {
        offers.push_back(listingSteps(bench, route, explainArrival));
    }
    if (route.choices.size() > 1) {
        offers.push_back({Prose(Tr::tr("Pick from %1 here").arg(route.choices.size())),
                          [&bench, wings = route.choices] { showWingList(bench, wings); }});
    }
    introduce(bench, remark, offers);
}

/// The board is left as it is: to play the routine steps would be to give the solution away.
void showNoWingNeeded(Workbench& bench, const Route& route)
{
    const auto finish = [&bench, end = route.routine.end] {
        bench.desk().change(&Game::jumpTo, end);
        showMenu(bench);
    };
    Advice advice{.heading = say(Tr::tr("No wing needed")),
                  .close = closing(bench),
                  .remark = Remark{.text = outlookOf(route)},
                  .secondary = {{say(Tr::tr("Finish it for me")), finish}},
                  .primary = Offer{say(Tr::tr("Hint")), [&bench] { giveHint(bench); }, Qt::Key_H}};
    if (!route.extras.empty()) {
        advice.rows = {{say(Tr::tr("Show me a wing anyway")),
                        [&bench, extra = routeStayingAt(route.start, route.extras)] {
                            explainArrival(bench, extra);
                        },
                        Qt::Key_W}};
    }
    bench.showEditable(advice, workScene(bench.game()));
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
        advice.rows.push_back(listingSteps(bench, route, showArrival));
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
         hasArgument ? std::optional(step) : std::nullopt, takingLabel(step), say(Tr::tr("Close"))},
        [&bench, step] { takeStep(bench, step); }, closing(bench).action);
}

void takeStep(Workbench& bench, const Deduction& step)
{
    const CandidateSet opened = singlesOpenedBy(step, bench.game().position());
    bench.desk().change(&Game::take, step);
    const Remark done{.text = takingReport(step, opened)};
    if (tierOf(step.technique) == Tier::Basic || bench.game().isSolved()) {
        showMenu(bench, done);
        return;
    }
    Scene scene = workScene(bench.game());
    scene.ring(opened);
    bench.showEditable(
        {.heading = say(step.placement ? Tr::tr("Entered") : Tr::tr("Struck")),
         .close = closing(bench),
         .remark = done,
         .secondary = {{say(Tr::tr("Carry on by myself")), closing(bench).action}},
         .primary = Offer{say(Tr::tr("On to the next wing")),
                          [&bench] { walkAlong(bench, routeToNextWing); }, Qt::Key_W}},
        scene);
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
