#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/coach.h"
#include "tutor/exercise/find_task.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/search.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {

// The coach on the way to a wing.

void Coach::walkThroughWing()
{
    walkAlong(routeToNearestWing);
}

void Coach::goToNextWing()
{
    consult([](const Game& game) { return routeToNextWing(game.position()); },
            [this](const Route& route) { showArrival(route); });
}

void Coach::searchForWing()
{
    consult([](const Game& game) { return routeToNearestWing(game.position()); },
            [this](const Route& route) {
                if (route.ending == Route::Ending::Wing) {
                    change(&Game::jumpTo, route.routine.end);
                    showSearch(route.choices.front());
                } else {
                    showArrival(route);
                }
            });
}

void Coach::showSearch(const Deduction& wing)
{
    change(&Game::fillMarks);
    const Position& position = m_game.position();
    Hints hints = searchHints(position, wing, {HintRung::Digit, HintRung::Pivot, HintRung::Wings});
    hints.push_back({wholeArgumentRungs, searchStages(position, patternOf(wing.technique), wing)});
    const auto exercise = std::make_shared<Exercise>(
        Problem{.title = say(Tr::tr("Find the %1"), Prose(nameOf(wing.technique))),
                .opening = {patternOf(wing.technique).lookFor(), {position}},
                .makeTask = copiesOf(FindTask(position, {wing.technique, wing})),
                .hints = hints,
                .aids = {true, true, {.twoCandidateCells = true}},
                .offersAids = true});
    const auto strike = [this, exercise] {
        takeStep(exercise->reply().verdict.value().wing.value());
    };
    show({.title = say(Tr::tr("Search with me")),
          .close = closing(),
          .primary = Offer{say(Tr::tr("Make the strike")), strike},
          .hint = GivenHint{wing},
          .exercise = exercise});
}

void Coach::walkAlong(Route (*plan)(const Position&))
{
    consult([plan](const Game& game) { return plan(game.position()); },
            [this](const Route& route) {
                if (route.ending == Route::Ending::Wing || route.ending == Route::Ending::Chain) {
                    explainArrival(route);
                } else {
                    showArrival(route);
                }
            });
}

void Coach::listWings()
{
    consult([](const Game& game) { return findWings(game.position()); },
            [this](const std::vector<Deduction>& wings) { showWingList(wings); });
}

void Coach::showWingList(const std::vector<Deduction>& wings)
{
    if (wings.empty()) {
        show({.heading = say(Tr::tr("No wing here")),
              .close = closing(),
              .remark = Remark{.text = say(Tr::tr("No wing strikes anything in this position. "
                                                  "Simpler steps may bring one out."))},
              .primary = question(Tr::tr("Take me to the next wing"), &Coach::goToNextWing, 'N')});
        return;
    }
    const auto explainChosen = [this, wings] { show(explanationOf(wings[chosen()])); };
    const auto preview = [position = m_game.position(), wings](int index) {
        return previewScene(position, wings[index]);
    };
    show({.title = say(Tr::tr("All wings here")),
          .heading = Prose(Tr::tr("%n found", nullptr, std::ssize(wings))),
          .close = closing(),
          .text = say(Tr::tr("%1."), tallyOf(wings)),
          .menu = StepMenu{wings, false, 0, preview, explainChosen},
          .secondary = {{say(Tr::tr("Make its strike")),
                         [this, wings] { takeStep(wings[chosen()]); }}},
          .primary = Offer{say(Tr::tr("Walk me through it")), explainChosen}});
}

Offer Coach::listingSteps(const Route& route, void (Coach::*back)(const Route&))
{
    return {say(Tr::tr("List the steps")), [this, route, back] {
                browseSteps({.title = say(Tr::tr("Steps taken")),
                             .close = [this, route, back] { (this->*back)(route); }},
                            route.start, route.routine.steps, 0);
            }};
}

// Explains the route's first wing, with how the puzzle came to it and the others that there are.
void Coach::explainArrival(const Route& route)
{
    change(&Game::jumpTo, route.routine.end);
    Advice advice = explanationOf(route.choices.front());
    advice.text = stepsTaken(route).addParagraph(
        route.ending == Route::Ending::Chain ? outlookOf(route) : Prose());
    if (!route.routine.steps.empty()) {
        advice.rows.push_back(listingSteps(route, &Coach::explainArrival));
    }
    if (route.choices.size() > 1) {
        advice.rows.push_back(
            {Prose(Tr::tr("Choose among %n wings", nullptr, std::ssize(route.choices))),
             [this, wings = route.choices] { showWingList(wings); }});
    }
    show(std::move(advice));
}

// The board is left as it is: to play the routine steps would be to give the solution away.
void Coach::showNoWingNeeded(const Route& route)
{
    const auto finish = [this, end = route.routine.end] {
        change(&Game::jumpTo, end);
        showMenu();
    };
    Advice advice{.heading = say(Tr::tr("No wing needed")),
                  .close = closing(),
                  .remark = Remark{.text = outlookOf(route)},
                  .secondary = {{say(Tr::tr("Finish it for me")), finish}},
                  .primary = question(Tr::tr("Hint"), &Coach::giveHint, 'H')};
    if (!route.extras.empty()) {
        advice.rows = {
            {say(Tr::tr("Show me a wing anyway")),
             [this, extra = routeStayingAt(route.start, route.extras)] { explainArrival(extra); },
             'W'}};
    }
    show(std::move(advice));
}

void Coach::showArrival(const Route& route)
{
    if (route.ending == Route::Ending::Solved) {
        showNoWingNeeded(route);
        return;
    }
    change(&Game::jumpTo, route.routine.end);
    const bool isWing = route.ending == Route::Ending::Wing;
    Advice advice{.heading = say(isWing ? Tr::tr("A wing is here") : Tr::tr("No wing here")),
                  .close = closing(),
                  .text = stepsTaken(route).addParagraph(outlookOf(route))};
    if (!route.routine.steps.empty()) {
        advice.rows.push_back(listingSteps(route, &Coach::showArrival));
    }
    if (route.ending == Route::Ending::Reveal) {
        advice.primary = Offer{say(Tr::tr("Reveal one digit")),
                               [this, route] { show(explanationOf(route.choices.front())); }};
    } else if (!route.choices.empty()) {
        advice.rows.push_back(question(Tr::tr("Hint"), &Coach::giveHint, 'H'));
        advice.primary =
            Offer{say(Tr::tr("Walk me through it")), [this, route] { explainArrival(route); }, 'W'};
    }
    if (isWing) {
        advice.rows.push_back(question(Tr::tr("Search with me"), &Coach::searchForWing, 'S'));
        advice.rows.push_back(question(Tr::tr("Is this a wing?"), &Coach::askForClaim, 'I'));
    }
    show(std::move(advice));
}

} // namespace wings
