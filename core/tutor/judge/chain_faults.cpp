#include "tutor/judge/chain_faults.h"

#include "text/tr.h"
#include "tutor/judge/verdicts.h"

#include <algorithm>

namespace wings {
namespace {

using Route = std::vector<Cell>;

/// How well a link from one cell to the next would hold: 2 if it sees it and shares a digit.
int linkQuality(const Position& position, Cell from, Cell to)
{
    if (!sees(from, to)) {
        return 0;
    }
    return position.candidates(from).intersects(position.candidates(to)) ? 2 : 1;
}

int routeQuality(const Position& position, const Route& route)
{
    int quality = 0;
    for (std::size_t index = 1; index < route.size(); ++index) {
        quality += linkQuality(position, route[index - 1], route[index]);
    }
    return quality;
}

Route greedyRoute(const Position& position, Cell start, CellSet cells)
{
    Route route{start};
    for (CellSet left = cells - start; !left.empty(); left.erase(route.back())) {
        route.push_back(*std::ranges::max_element(
            left, {}, [&](Cell next) { return linkQuality(position, route.back(), next); }));
    }
    return route;
}

/// The claim's cells in order. Either end may have been named first.
Route routeOf(const Position& position, const Claim& claim)
{
    Route route = claim.pivot;
    route.insert(route.begin(), claim.wings.front());
    route.push_back(claim.wings.back());
    Route swapped = route;
    std::swap(swapped.front(), swapped.back());
    return routeQuality(position, swapped) > routeQuality(position, route) ? swapped : route;
}

/// Follows a digit of the first cell along the route, for as long as each cell forces the next.
CaseStory followRoute(const Position& position, const Route& route, Digit first)
{
    std::vector<Inference> inferences;
    Candidate truth{route.front(), first};
    for (std::size_t index = 1; index < route.size(); ++index) {
        const std::vector<Inference> link = directEffects(position, truth, {route[index]});
        if (link.empty()) {
            break;
        }
        inferences.insert(inferences.end(), link.begin(), link.end());
        truth = link.back().candidate;
    }
    return {{route.front(), first}, inferences, Tone::Second};
}

Verdict withCase(Verdict verdict, const Scene& scene, const CaseStory& story, const Prose& lack)
{
    Stage stage = failedCaseStage(scene, story, lack);
    if (story.linkCount() > 2) {
        stage.text = story.outcomeText().addParagraph(lack);
    }
    verdict.stages.push_back(std::move(stage));
    return verdict;
}

Verdict brokenLink(const Scene& scene, const Route& route, const CaseStory& story)
{
    const auto [from, digit] = story.truths().back();
    const Cell to = route[story.linkCount() + 1];
    Scene shown = scene;
    shown.blame({from, to});
    Prose message;
    if (sees(from, to)) {
        message = say(Tr::tr("The chain arrives at %1 with %2, but %3 has no %2 to lose."), from,
                      digit, to);
    } else {
        shown.showSight(from);
        message = say(Tr::tr("%1 does not see %2, so neither can force the other."), from, to);
    }
    return withCase(verdictOf(Judgement::BrokenLink, message, shown), scene, story,
                    say(Tr::tr("And there it stops: **nothing forces %1**."), to));
}

Verdict endsDiffer(const Scene& scene, const Route& route, const CaseStory& story)
{
    const Position& position = scene.position;
    const Candidate spare{route.front(),
                          (position.candidates(route.front()) - story.supposed().digit).first()};
    const Candidate end = story.truths().back();
    Scene shown = scene;
    shown.ring({spare, end}, Tone::Strike);
    const DigitSet digits = position.candidates(CellSet::of(route));
    if (digits.size() == 2) {
        const Prose message =
            say(Tr::tr("The cells take turns at %1. With an odd number of them, %2, the two ends "
                       "get the **same** digit, and we do not know which. A Remote Pair needs an "
                       "even number."),
                digits, static_cast<int>(route.size()));
        return withCase(verdictOf(Judgement::OddRemotePair, message, shown), scene, story,
                        say(Tr::tr("Both ends are %1, and neither is %2. The other case is the "
                                   "same with the digits swapped."),
                            end.digit, spare.digit));
    }
    const Prose message = say(Tr::tr("If %1 is not %2, the chain makes %3 take %4, not %2. The two "
                                     "ends must come to the same digit."),
                              spare.cell, spare.digit, end.cell, end.digit);
    return withCase(verdictOf(Judgement::EndsDiffer, message, shown), scene, story,
                    say(Tr::tr("In this case **neither end is %1**."), spare.digit));
}

Roles rolesAlong(const Route& route)
{
    const Role end{Role::Look::Wing, say(Tr::tr("end"))};
    Roles roles{{route.front(), end}, {route.back(), end}};
    int links = 0;
    for (const Cell cell : route) {
        if (!roles.contains(cell)) {
            roles[cell] = {Role::Look::Pivot, say(Tr::tr("link")), ++links};
        }
    }
    return roles;
}

} // namespace

Roles chainRoles(const Position& position, const Claim& claim)
{
    return rolesAlong(routeOf(position, claim));
}

Roles chainRoles(const Deduction& chain)
{
    Route route;
    std::ranges::transform(chain.chain, std::back_inserter(route), &Candidate::cell);
    return rolesAlong(route);
}

Claim readChain(const Position& position, CellSet cells)
{
    std::vector<Route> routes;
    for (const Cell start : cells) {
        routes.push_back(greedyRoute(position, start, cells));
    }
    const Route& best = *std::ranges::max_element(
        routes, {}, [&](const Route& route) { return routeQuality(position, route); });
    return {Technique::XyChain, {best.begin() + 1, best.end() - 1}, {best.front(), best.back()}};
}

std::optional<Verdict> chainFault(const Position& position, const Claim& claim)
{
    const Scene scene{.position = position, .roles = chainRoles(position, claim)};
    if (const CellSet others = claim.cells() - position.cellsOfSize(2); !others.empty()) {
        return wrongSize(scene, others.first(), 2);
    }
    const Route route = routeOf(position, claim);
    const DigitSet pair = position.candidates(route.front());
    const std::array stories{followRoute(position, route, pair.first()),
                             followRoute(position, route, pair.last())};
    const auto endsAgree = [&](const CaseStory& story) {
        return (pair - story.supposed().digit).contains(story.truths().back().digit);
    };
    const CaseStory& best = *std::ranges::max_element(stories, {}, [&](const CaseStory& story) {
        return std::pair(story.linkCount(), endsAgree(story));
    });
    if (best.linkCount() + 1 < std::ssize(route)) {
        return brokenLink(scene, route, best);
    }
    return endsAgree(best) ? std::nullopt : std::optional(endsDiffer(scene, route, best));
}

} // namespace wings
