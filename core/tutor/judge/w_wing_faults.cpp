#include "tutor/judge/w_wing_faults.h"

#include "text/tr.h"
#include "tutor/judge/verdicts.h"

#include <algorithm>

namespace wings {
namespace {

/// The digit and house in which the two ends come nearest to being the only places.
std::optional<HouseSplit> bestLink(const Position& position, CellSet ends, DigitSet pair)
{
    const auto placesOf = [&](HouseSplit link) {
        return (link.house.cells() & position.cellsWith(link.digit)).size();
    };
    std::optional<HouseSplit> best;
    for (const Digit digit :
         pair& position.candidates(ends.first()) & position.candidates(ends.last())) {
        for (const House house : housesOf(ends.first()) & housesOf(ends.last())) {
            if (!best || placesOf({house, digit}) < placesOf(*best)) {
                best = {house, digit};
            }
        }
    }
    return best;
}

bool isMatchingPair(const Position& position, CellSet wings)
{
    return position.cellsOfSize(2).containsAll(wings) && position.candidates(wings).size() == 2;
}

bool eachEndSeesAWing(CellSet ends, CellSet wings)
{
    return (sees(ends.first(), wings.first()) && sees(ends.last(), wings.last())) ||
           (sees(ends.first(), wings.last()) && sees(ends.last(), wings.first()));
}

/// Adds the case of a place that sees neither wing, if there is one.
Verdict withEscape(Verdict verdict, const Scene& scene, CellSet places, Digit digit)
{
    const CellSet wings = scene.cellsLooking(Role::Look::Wing);
    const CellSet blind = places - wings - peers(wings.first()) - peers(wings.last());
    if (!blind.empty()) {
        const Cell place = blind.first();
        verdict.stages.push_back(failedCaseStage(
            scene, CaseStory({place, digit}, {}, Tone::Second),
            say(Tr::tr("%1 sees neither {wing}, so both keep their %2, and **neither is forced**. "
                       "One case that escapes spoils the argument."),
                place, digit)));
        verdict.stages.back().scene.showSight(place, Tone::Second);
    }
    return verdict;
}

std::optional<Verdict> pairFault(Scene scene, CellSet wings)
{
    const Position& position = scene.position;
    if (const CellSet others = wings - position.cellsOfSize(2); !others.empty()) {
        return wrongSize(scene, others.first(), 2);
    }
    if (!isMatchingPair(position, wings)) {
        scene.blame(wings);
        return verdictOf(Judgement::NotSamePair,
                         say(Tr::tr("%1 has %2, but %3 has %4. The {wings} of a W-Wing are the "
                                    "same pair, so that both cases end on the same digit."),
                             wings.first(), position.candidates(wings.first()), wings.last(),
                             position.candidates(wings.last())),
                         scene);
    }
    if (const std::optional<House> house = sharedHouse(wings)) {
        scene.regions.push_back({house->cells()});
        return verdictOf(Judgement::OtherPattern,
                         say(Tr::tr("%1 are both in %2, so they are a **naked pair** and need no "
                                    "link."),
                             wings, *house),
                         scene);
    }
    return std::nullopt;
}

} // namespace

Roles wWingRoles(CellSet link, CellSet wings)
{
    Scene scene;
    scene.setRole(link, {Role::Look::Pivot, say(Tr::tr("link"))});
    scene.setRole(wings, Role::wing());
    return scene.roles;
}

Claim readWWing(const Position& position, CellSet cells)
{
    std::vector<Claim> readings;
    for (const Cell a : cells) {
        for (const Cell b : cells - a) {
            const CellSet ends = cells - a - b;
            readings.push_back({Technique::WWing, {ends.first(), ends.last()}, {a, b}});
        }
    }
    return *std::ranges::max_element(readings, {}, [&](const Claim& claim) {
        const CellSet wings = CellSet::of(claim.wings);
        return std::tuple(looksLikeWWing(position, claim), isMatchingPair(position, wings),
                          eachEndSeesAWing(cells - wings, wings),
                          (wings & position.cellsOfSize(2)).size());
    });
}

bool looksLikeWWing(const Position& position, const Claim& claim)
{
    const CellSet wings = CellSet::of(claim.wings);
    return isMatchingPair(position, wings) && !sharedHouse(wings) &&
           bestLink(position, CellSet::of(claim.pivot), position.candidates(wings));
}

std::optional<Verdict> wWingFault(const Position& position, const Claim& claim)
{
    const CellSet ends = CellSet::of(claim.pivot);
    const CellSet wings = CellSet::of(claim.wings);
    const Scene scene{.position = position, .roles = wWingRoles(ends, wings)};
    if (std::optional<Verdict> fault = pairFault(scene, wings)) {
        return fault;
    }
    Scene shown = scene;
    const std::optional<HouseSplit> link = bestLink(position, ends, position.candidates(wings));
    if (!link) {
        shown.blame(ends);
        return verdictOf(Judgement::BrokenLink,
                         say(Tr::tr("%1 are no link. They would have to be the only two places "
                                    "for %2 in one row, column or box."),
                             ends, oneOf(position.candidates(wings))),
                         shown);
    }
    const auto [house, digit] = *link;
    const CellSet places = house.cells() & position.cellsWith(digit);
    shown.regions.push_back({house.cells()});
    shown.ring(ends, {digit});
    if (places != ends) {
        shown.blame(places - ends);
        shown.ring(places - ends, {digit}, Tone::Strike);
        const Prose message =
            say(Tr::tr("The %1 of %2 could also be in %3, so the two cases do not cover "
                       "everything. A link has exactly two places."),
                digit, house, oneOf(places - ends));
        return withEscape(verdictOf(Judgement::ThirdPlace, message, shown), scene, places, digit);
    }
    if (eachEndSeesAWing(ends, wings)) {
        return std::nullopt;
    }
    const CellSet blindEnds = ends - peers(wings.first()) - peers(wings.last());
    const CellSet unseenWings = wings - peers(ends.first()) - peers(ends.last());
    shown.blame(blindEnds.empty() ? unseenWings : blindEnds);
    Prose message = blindEnds.empty() ? say(Tr::tr("Neither end of the link sees %1."), unseenWings)
                                      : say(Tr::tr("%1 sees neither {wing}."), blindEnds.first());
    message.add(say(Tr::tr("Each end of the link must see a different {wing}.")));
    return withEscape(verdictOf(Judgement::LinkUnseen, message, shown), scene, places, digit);
}

} // namespace wings
