#include "tutor/game/route.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"

#include <algorithm>
#include <array>
#include <map>

namespace wings {

Route routeToNextWing(const Position& position)
{
    Route route{.start = position, .routine = routineSteps(position)};
    const Position& end = route.routine.end;
    route.choices = findWings(end);
    if (end.isFull()) {
        route.ending = Route::Ending::Solved;
    } else if (!route.choices.empty()) {
        route.ending = Route::Ending::Wing;
    } else if (const std::optional<Deduction> step = nextStep(end)) {
        route.ending = step->placement ? Route::Ending::Reveal : Route::Ending::Chain;
        route.choices = {*step};
    }
    return route;
}

Route routeToNearestWing(const Position& position)
{
    Route onward = routeToNextWing(position);
    std::vector<Deduction> here = findWings(position);
    if (onward.ending == Route::Ending::Solved) {
        onward.extras = std::move(here);
        return onward;
    }
    if (here.empty() ||
        (onward.ending == Route::Ending::Wing && here.front().technique != Technique::YWing)) {
        return onward;
    }
    return routeStayingAt(position, std::move(here));
}

Route routeStayingAt(const Position& position, std::vector<Deduction> wings)
{
    return {position, {{}, position}, Route::Ending::Wing, std::move(wings)};
}

Prose stepsTaken(const Route& route)
{
    if (route.routine.steps.empty()) {
        return {};
    }
    const int filled = (route.routine.end.filledCells() - route.start.filledCells()).size();
    const std::array sentences{Tr::tr("Simpler steps struck some candidates: %1."),
                               Tr::tr("Simpler steps **filled 1 cell**: %1."),
                               Tr::tr("Simpler steps **filled %1 cells**: %2.")};
    const QString& sentence = sentences.at(std::min(filled, 2));
    return say(filled > 1 ? sentence.arg(filled) : sentence, tallyOf(route.routine.steps))
        .add(say(Tr::tr("Undo takes them back.")));
}

Prose outlookOf(const Route& route)
{
    switch (route.ending) {
    case Route::Ending::Wing:
        return say(Tr::tr("Nothing simpler is left, and **there is a wing on the board**. Can you "
                          "find it?"));
    case Route::Ending::Chain:
        return say(Tr::tr("There is no wing here, but a chain goes on. It is the same kind of "
                          "argument: two cases that end alike."));
    case Route::Ending::Reveal:
        return say(Tr::tr("There is no wing or chain here. This position is beyond what the tutor "
                          "teaches, but one digit from the solution will let you go on."));
    case Route::Ending::Solved:
        return say(Tr::tr("No wing is needed from here. Simpler steps finish the puzzle: %1."),
                   tallyOf(route.routine.steps));
    case Route::Ending::Open:
        break;
    }
    return say(Tr::tr("There is no wing or chain here. The puzzle has several solutions, so there "
                      "is no one digit to reveal either."));
}

Position positionBefore(Position start, const std::vector<Deduction>& steps, int index)
{
    for (const Deduction& step : std::span(steps).first(index)) {
        apply(step, start);
    }
    return start;
}

Prose tallyByName(std::span<const Deduction> steps)
{
    std::map<std::pair<Technique, ChainName>, std::vector<Deduction>> kinds;
    for (const Deduction& step : steps) {
        kinds[{step.technique, step.chainName}].push_back(step);
    }
    QStringList items;
    for (const auto& [kind, alike] : kinds) {
        const QString name = nameOf(alike.front());
        if (kind.second == ChainName::None) {
            items << tallyOf(alike).markup();
        } else if (alike.size() == 1) {
            items << Tr::tr("1 %1", "a chain's name").arg(name);
        } else {
            items << Tr::tr("%1 %2s", "a count and a chain's name").arg(alike.size()).arg(name);
        }
    }
    return allOf(items);
}

Prose overviewOf(const Path& path)
{
    std::vector<Deduction> hard;
    std::ranges::copy_if(path.steps, std::back_inserter(hard), [](const Deduction& step) {
        return tierOf(step.technique) != Tier::Basic;
    });
    Prose overview = hard.empty()
                         ? say(Tr::tr("Every step from here is routine."))
                         : say(Tr::tr("Besides routine steps: **%1**."), tallyByName(hard));
    if (!path.end.isFull()) {
        overview.add(say(Tr::tr("The path stops short, as there are several solutions.")));
    }
    return overview;
}

} // namespace wings
