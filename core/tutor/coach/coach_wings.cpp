#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/coach.h"
#include "tutor/exercise/find_task.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>

namespace wings {

// The coach on the way to a wing.

namespace {

/// The first that has a search of its own to coach, or null.
const Deduction* firstTaught(const std::vector<Deduction>& steps)
{
    const auto found = std::ranges::find(
        steps, Tier::Wing, [](const Deduction& step) { return tierOf(step.technique); });
    return found == steps.end() ? nullptr : &*found;
}

Prose headingOf(const Route& route)
{
    if (route.ending != Route::Ending::Step) {
        return say(Tr::tr("No wing here"));
    }
    if (beginsWithWing(route.choices)) {
        return say(Tr::tr("A wing is here"));
    }
    return say(familyOf(route.choices.front()) == Family::Chain ? Tr::tr("A chain is here")
                                                                : Tr::tr("A net is here"));
}

} // namespace

void Coach::walkThroughWing()
{
    walkAlong(routeToNearestWing);
}

void Coach::goToNextWing()
{
    consult(routeToNextWing, [this](const Route& route) { showArrival(route); });
}

void Coach::searchForWing()
{
    consult(routeToNearestWing, [this](const Route& route) {
        if (const Deduction* wing = firstTaught(route.choices)) {
            change(&Game::jumpTo, route.routine.end);
            showSearch(*wing);
        } else {
            showArrival(route);
        }
    });
}

void Coach::showSearch(const Deduction& wing)
{
    change(&Game::fillMarks);
    const Position& position = m_game.position();

    const auto exercise = std::make_shared<Exercise>(
        Problem{.title = say(Tr::tr("Find the %1"), Prose(nameOf(wing.technique))),
                .opening = {patternOf(wing.technique).lookFor(), {position}},
                .makeTask = copiesOf(FindTask(position, {wing.technique, wing})),
                .hints = hintsTowards(position, wing),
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

void Coach::walkAlong(Route (*plan)(const Game&))
{
    consult(plan, [this](const Route& route) {
        if (route.ending == Route::Ending::Step) {
            explainArrival(route);
        } else {
            showArrival(route);
        }
    });
}

void Coach::listWays()
{
    consult([](const Game& game) { return waysOn(game.position()); },
            [this](const std::vector<Deduction>& ways) { showWays(ways); });
}

// The basics are listed only on request, since their singles are digits of the solution.
void Coach::showWays(const std::vector<Deduction>& ways)
{
    Advice advice{.heading = say(Tr::tr("No wing here")), .close = closing()};
    std::vector<Deduction> all = findBasics(m_game.position());
    if (!all.empty() && (ways.empty() || hasArgument(ways.front()))) {
        const Prose label(Tr::tr("Add the %n simpler step(s)", nullptr, std::ssize(all)));
        all.insert(all.end(), ways.begin(), ways.end());
        advice.secondary = {{label, [this, all] { showWays(all); }}};
    }
    if (ways.empty()) {
        advice.remark = Remark{
            .text = say(Tr::tr(
                "No wing strikes anything in this position. Simpler steps may bring one out."))};
        advice.primary = question(Tr::tr("Take me to the next wing"), &Coach::goToNextWing, 'N');
        show(std::move(advice));
        return;
    }
    const auto explainChosen = [this, ways] { show(explanationOf(ways[chosen()])); };
    const auto preview = [position = m_game.position(), ways](int index) {
        return previewScene(position, ways[index]);
    };
    advice.title = say(Tr::tr("On this board"));
    advice.heading = Prose(Tr::tr("%n found, easiest first", nullptr, std::ssize(ways)));
    advice.menu = StepMenu{ways, false, 0, preview, explainChosen};
    advice.secondary.push_back(
        {say(Tr::tr("Take this step")), [this, ways] { takeStep(ways[chosen()]); }});
    advice.primary = Offer{say(Tr::tr("Walk me through it")), explainChosen};
    show(std::move(advice));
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
    advice.text =
        stepsTaken(route).addParagraph(beginsWithWing(route.choices) ? Prose() : outlookOf(route));
    if (!route.routine.steps.empty()) {
        advice.rows.push_back(listingSteps(route, &Coach::explainArrival));
    }
    if (route.choices.size() > 1) {
        advice.rows.push_back(
            {Prose(Tr::tr("Choose among %n steps", nullptr, std::ssize(route.choices))),
             [this, ways = route.choices] { showWays(ways); }});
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
    Advice advice{.heading = headingOf(route),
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
    if (!route.choices.empty() && tierOf(route.choices.front().technique) == Tier::Wing) {
        advice.rows.push_back(question(Tr::tr("Search with me"), &Coach::searchForWing, 'S'));
        advice.rows.push_back(question(Tr::tr("Is this a wing?"), &Coach::askForClaim, 'I'));
    }
    show(std::move(advice));
}

} // namespace wings
