#include "text/tr.h"
#include "tutor/patterns/twins/twins_family.h"

#include <algorithm>

namespace wings::twins_family {
namespace {

// The rules.

/// The feedback on a link that fails, with the case of a place that sees neither wing, if any.
Feedback failedLink(Verdict verdict, const Prose& message, Scene scene, const Figure& figure)
{
    const auto [house, digit] = bestLink(scene.position, figure).value();
    const CellSet blind =
        blindPlaces(house.cells() & scene.position.cellsWith(digit), figure.wingCells());
    scene.regions.push_back({house.cells()});
    scene.ring(figure.pivotCells(), {digit});
    Feedback feedback = feedbackOf(verdict, message, scene);
    if (!blind.empty()) {
        const Cell place = blind.first();
        scene = sceneOf(scene.position, figure);
        scene.showSight(place, Tone::Second);
        feedback.append({CaseStory({place, digit}, {}, Tone::Second)
                             .stage(scene, say(Tr::tr("%1 sees neither {wing}, so both keep their "
                                                      "%2, and **neither is forced**. "
                                                      "One case that escapes spoils the argument."),
                                               place, digit))});
    }
    return feedback;
}

Feedback testSizes(Scene scene, const Figure& figure)
{
    const CellSet others = figure.wingCells() - scene.position.cellsOfSize(2);
    return others.empty()
               ? kept(say(Tr::tr(
                     "Each {wing} has exactly two candidates. The other cells may have more.")))
               : wrongSize(std::move(scene), others.first(), 2);
}

Feedback testPair(Scene scene, const Figure& figure)
{
    const CellSet wings = figure.wingCells();
    const DigitSet first = scene.position.candidates(wings.first());
    const DigitSet last = scene.position.candidates(wings.last());
    if (first == last) {
        return kept(say(Tr::tr("Both {wings} have %1."), first));
    }
    scene.blame(wings);
    return feedbackOf(Verdict::NotSamePair,
                      say(Tr::tr("%1 has %2, but %3 has %4. The {wings} of a W-Wing are the "
                                 "same pair, so that both cases end on the same digit."),
                          wings.first(), first, wings.last(), last),
                      std::move(scene));
}

Feedback testApart(Scene scene, const Figure& figure)
{
    const std::optional<House> house = sharedHouse(figure.wingCells());
    if (!house) {
        return kept();
    }
    scene.regions.push_back({house->cells()});
    return feedbackOf(
        Verdict::OtherPattern,
        say(Tr::tr("%1 are both in %2, so they are a **naked pair** and need no link."),
            figure.wingCells(), *house),
        std::move(scene));
}

/// The digits for which these cells are all the places in some house.
DigitSet digitsLinkedBy(const Position& position, CellSet places)
{
    DigitSet linked;
    for (const Digit digit : position.candidates(places)) {
        for (const House house : housesOf(places.first())) {
            if ((house.cells() & position.cellsWith(digit)) == places) {
                linked.insert(digit);
            }
        }
    }
    return linked;
}

Feedback testLinkDigit(Scene scene, const Figure& figure)
{
    if (bestLink(scene.position, figure)) {
        return kept();
    }
    const CellSet places = figure.pivotCells();
    const DigitSet pair = scene.position.candidates(figure.wingCells());
    const DigitSet linked = digitsLinkedBy(scene.position, places);
    Prose message =
        say(isGrouped(figure.technique) ? Tr::tr("%1 are no link. They would have to be the places "
                                                 "for %2 in one row, column or box.")
                                        : Tr::tr("%1 are no link. They would have to be the only "
                                                 "two places for %2 in one row, column or box."),
            places, oneOf(pair));
    if (!linked.empty()) {
        scene.ring(places, linked, Tone::Strike);
        message = say(Tr::tr("%1 are a link on %2, but the {wings} have no %3 to lose. The link "
                             "must be on one of their digits: %4."),
                      places, linked, oneOf(linked), oneOf(pair));
    }
    scene.blame(places);
    return feedbackOf(Verdict::BrokenLink, message, std::move(scene));
}

Feedback testPlaces(Scene scene, const Figure& figure)
{
    const auto [house, digit] = bestLink(scene.position, figure).value();
    const CellSet others = (house.cells() & scene.position.cellsWith(digit)) - figure.pivotCells();
    if (others.empty()) {
        return kept(say(Tr::tr("In %1, only %2 have the candidate %3."), house, figure.pivotCells(),
                        digit));
    }
    scene.blame(others);
    scene.ring(others, {digit}, Tone::Strike);
    const Prose message =
        say(Tr::tr("The %1 of %2 could also be in %3, so the cases do not cover everything."),
            digit, house, oneOf(others))
            .add(say(Tr::tr(columnsOf<TwinsColumns>(figure.technique).placesRule)));
    return failedLink(Verdict::ThirdPlace, message, std::move(scene), figure);
}

Feedback testSight(Scene scene, const Figure& figure)
{
    const CellSet blind = blindPlaces(figure.pivotCells(), figure.wingCells());
    // A group that sees just one wing is something simpler, which has its own rule.
    const CellSet unseen = isGrouped(figure.technique) ? CellSet() : unseenWings(figure);
    if (blind.empty() && unseen.empty()) {
        return kept(sightText(figure.pivotCells(), figure.wingCells()));
    }
    scene.blame(blind.empty() ? unseen : blind);
    Prose message = blind.empty() ? say(Tr::tr("Neither end of the link sees %1."), unseen)
                                  : say(Tr::tr("%1 sees neither {wing}."), blind.first());
    message.add(
        say(Tr::tr("%1."), say(Tr::tr(columnsOf<TwinsColumns>(figure.technique).sightRule))));
    return failedLink(Verdict::LinkUnseen, message, std::move(scene), figure);
}

Feedback testBothNeeded(Scene scene, const Figure& figure)
{
    const CellSet seen = figure.wingCells() & commonPeers(figure.pivotCells());
    return seen.empty() ? kept()
                        : feedbackOf(Verdict::OtherPattern,
                                     say(Tr::tr("Every place of the link sees %1, so this is "
                                                "something simpler, and needs no second {wing}."),
                                         seen.first()),
                                     std::move(scene));
}

// The fakes.

/// Two cells that might be the wings. `a` is a pair, and both have the link's digit.
struct WingPair {
    Cell a;
    Cell b;
    Digit link;
};

std::optional<Verdict> twinFault(const Position& position, WingPair twins)
{
    const DigitSet a = position.candidates(twins.a);
    const DigitSet b = position.candidates(twins.b);
    if (b.hasTwo()) {
        return a == b ? Verdict::Correct : Verdict::NotSamePair;
    }
    return b.size() == 3 && b.containsAll(a) ? std::optional(Verdict::NotBivalue) : std::nullopt;
}

/// Whether a fake with this fault has true twins.
bool blamesLink(Verdict fault)
{
    return fault == Verdict::ThirdPlace || fault == Verdict::LinkUnseen;
}

/// The wings for a fake with this fault. They seem to have a target.
std::vector<WingPair> wingsFor(const Position& position, Verdict fault)
{
    const Verdict own = blamesLink(fault) ? Verdict::Correct : fault;
    std::vector<WingPair> found;
    for (const Cell a : position.cellsOfSize(2)) {
        for (const Digit link : position.candidates(a)) {
            for (const Cell b : position.cellsWith(link) - peers(a) - a) {
                if (twinFault(position, {a, b, link}) == own &&
                    hasTarget(position, {a, b}, {a, b}, position.candidates(a) - link)) {
                    found.push_back({a, b, link});
                }
            }
        }
    }
    return found;
}

/// The places of a house that a fake shows as its link, or none if they will not do. A link that
/// is at fault has one place that sees neither wing: shown, or as a third place, left out.
CellSet placesShown(Technique technique, const Position& position, WingPair twins, House house,
                    Verdict fault)
{
    const auto& columns = columnsOf<TwinsColumns>(technique);
    const auto blindIn = [&](House each) {
        return blindPlaces(each.cells() & position.cellsWith(twins.link), {twins.a, twins.b});
    };
    const CellSet places = house.cells() & position.cellsWith(twins.link);
    const CellSet shown = fault == Verdict::ThirdPlace ? places - blindIn(house) : places;
    if (blindIn(house).size() != (blamesLink(fault) ? 1 : 0) ||
        shown.size() < columns.fewestPlaces || shown.size() > columns.mostPlaces) {
        return {};
    }
    const bool reachesFirst = places.intersects(peers(twins.a) - peers(twins.b));
    const bool reachesTwin = places.intersects(peers(twins.b) - peers(twins.a));
    // With just two places, the blind one stands where the twin's should be.
    const bool mayMissTwin = fault == Verdict::LinkUnseen && !isGrouped(technique);
    // Places in a line may also be in a box, where the link could hold after all.
    const bool holdsElsewhere =
        blamesLink(fault) && std::ranges::any_of(housesOf(shown.first()), [&](House each) {
            return each.cells().containsAll(shown) && blindIn(each).empty();
        });
    return reachesFirst && (reachesTwin || mayMissTwin) && !holdsElsewhere ? shown : CellSet();
}

} // namespace

std::vector<Rule> rulesOf(Technique technique)
{
    using enum Verdict;
    const auto& columns = columnsOf<TwinsColumns>(technique);
    std::vector<Rule> rules{
        {NotBivalue, testSizes, say(Tr::tr("One {wing} has more than two candidates"))},
        {NotSamePair, testPair, say(Tr::tr("The {wings} are two different pairs"))},
        {OtherPattern, testApart},
        {BrokenLink, testLinkDigit},
        {ThirdPlace, testPlaces, say(Tr::tr(columns.placesFault))},
        {LinkUnseen, testSight, say(Tr::tr(columns.unseenFault))}};
    if (isGrouped(technique)) {
        rules.push_back({OtherPattern, testBothNeeded});
    }
    return rules;
}

std::vector<Figure> fakesOf(Technique technique, const Position& position, Verdict broken)
{
    std::vector<Figure> found;
    for (const WingPair twins : wingsFor(position, broken)) {
        for (const House house : allHouses - housesOf(twins.a) - housesOf(twins.b)) {
            if (const CellSet shown = placesShown(technique, position, twins, house, broken);
                !shown.empty()) {
                found.push_back(linkedFigure(technique, {twins.a, twins.b}, shown, twins.link));
            }
        }
    }
    return found;
}

} // namespace wings::twins_family
