#include "tutor/coach/route.h"

#include "solve/easiest.h"
#include "solve/path.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>
#include <cassert>
#include <functional>

namespace wings {

bool beginsWithWing(const std::vector<Deduction>& steps)
{
    return !steps.empty() && hasArgument(steps.front()) &&
           stepKindOf(steps.front()) == StepKind::Wing;
}

std::vector<Deduction> waysToOffer(const Position& position, std::optional<Technique> madeFor)
{
    std::vector<Deduction> ways = waysOn(position);
    const auto isMeant = [madeFor](const Deduction& way) {
        return madeFor && !isHarder(way.technique, *madeFor);
    };
    if (std::ranges::any_of(ways, isMeant)) {
        std::erase_if(ways, std::not_fn(isMeant));
    }
    return ways;
}

Route routeToNextWing(const Game& game)
{
    Route route{.start = game.position(), .routine = routineSteps(game.position())};
    const Position& end = route.routine.end;
    route.choices = waysToOffer(end, game.madeFor());
    if (end.isFull()) {
        route.ending = Route::Ending::Solved;
    } else if (!route.choices.empty()) {
        route.ending = Route::Ending::Step;
    } else if (const std::optional<Deduction> step = findReveal(end)) {
        route.ending = Route::Ending::Reveal;
        route.choices = {*step};
    }
    return route;
}

Route routeToNearestWing(const Game& game)
{
    const Position& position = game.position();
    Route onward = routeToNextWing(game);
    if (onward.ending == Route::Ending::Solved) {
        onward.extras = findEveryWing(position);
        return onward;
    }
    if (onward.routine.steps.empty()) {
        return onward;
    }
    std::vector<Deduction> here = waysToOffer(position, game.madeFor());
    const Technique hardest =
        beginsWithWing(onward.choices) ? wingTechniques().front() : hardestAtAGlance;
    if (!beginsWithWing(here) ||
        (onward.ending == Route::Ending::Step && isHarder(here.front().technique, hardest))) {
        return onward;
    }
    return routeWithoutSteps(position, std::move(here));
}

Route routeWithoutSteps(const Position& position, std::vector<Deduction> wings)
{
    return {position, {{}, position}, Route::Ending::Step, std::move(wings)};
}

Prose stepsTaken(const Route& route)
{
    if (route.routine.steps.empty()) {
        return {};
    }
    const int filled = (route.routine.end.filledCells() - route.start.filledCells()).size();
    return say(filled == 0 ? Tr::tr("Simpler steps struck some candidates: %1.")
                           : Tr::tr("Simpler steps **filled %n cell(s)**: %1.", nullptr, filled),
               tallyOf(route.routine.steps))
        .add(say(Tr::tr("Undo takes them back.")));
}

Prose outlookOf(const Route& route)
{
    switch (route.ending) {
    case Route::Ending::Step:
        if (beginsWithWing(route.choices)) {
            return say(Tr::tr(
                "Nothing simpler is left, and **there is a wing on the board**. Can you find it?"));
        }
        return say(stepKindOf(route.choices.front()) == StepKind::Chain
                       ? Tr::tr("The next step is **a chain**. It argues as a wing does: two "
                                "cases that end alike.")
                       : Tr::tr("The next step is **a net**. It argues as a wing does, case "
                                "by case, but its steps may branch."));
    case Route::Ending::Reveal:
        return say(Tr::tr("I find no wing, chain or net here. This position is beyond the tutor, "
                          "but one digit from the solution will let you go on."));
    case Route::Ending::Solved:
        return say(Tr::tr("No wing is needed from here. Simpler steps finish the puzzle: %1."),
                   tallyOf(route.routine.steps));
    case Route::Ending::Open:
        break;
    }
    return say(
        Tr::tr("I find no wing, chain or net here. The puzzle has several solutions, so there "
               "is no one digit to reveal either."));
}

Position positionBefore(Position start, const std::vector<Deduction>& steps, int index)
{
    assert(index >= 0 && index <= std::ssize(steps));
    for (const Deduction& step : std::span(steps).first(index)) {
        apply(step, start);
    }
    return start;
}

Prose overviewOf(const Path& path)
{
    std::vector<Deduction> hard;
    std::ranges::copy_if(path.steps, std::back_inserter(hard), [](const Deduction& step) {
        return tierOf(step.technique) != Tier::Basic;
    });
    Prose overview = hard.empty() ? say(Tr::tr("Every step from here is routine."))
                                  : say(Tr::tr("Besides routine steps: **%1**."), tallyOf(hard));
    if (!path.end.isFull()) {
        overview.add(say(Tr::tr("The path stops short, as there are several solutions.")));
    }
    return overview;
}

} // namespace wings
