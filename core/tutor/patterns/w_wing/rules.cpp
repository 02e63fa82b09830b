#include "text/tr.h"
#include "tutor/explain/case_story.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/w_wing/w_wing.h"

namespace wings::w_wing {
namespace {

Verdict testSizes(Scene scene, const Figure& figure)
{
    const CellSet others = figure.wingCells() - scene.position.cellsOfSize(2);
    return others.empty()
               ? kept(say(Tr::tr(
                     "Each {wing} has exactly two candidates. The other cells may have more.")))
               : wrongSize(std::move(scene), others.first(), 2);
}

Verdict testPair(Scene scene, const Figure& figure)
{
    const CellSet wings = figure.wingCells();
    const DigitSet first = scene.position.candidates(wings.first());
    const DigitSet last = scene.position.candidates(wings.last());
    if (first == last) {
        return kept(say(Tr::tr("Both {wings} have %1."), first));
    }
    scene.blame(wings);
    return verdictOf(Judgement::NotSamePair,
                     say(Tr::tr("%1 has %2, but %3 has %4. The {wings} of a W-Wing are the "
                                "same pair, so that both cases end on the same digit."),
                         wings.first(), first, wings.last(), last),
                     std::move(scene));
}

Verdict testApart(Scene scene, const Figure& figure)
{
    const std::optional<House> house = sharedHouse(figure.wingCells());
    if (!house) {
        return kept();
    }
    scene.regions.push_back({house->cells()});
    return verdictOf(
        Judgement::OtherPattern,
        say(Tr::tr("%1 are both in %2, so they are a **naked pair** and need no link."),
            figure.wingCells(), *house),
        std::move(scene));
}

Verdict testEnds(Scene scene, const Figure& figure)
{
    return testHouse(std::move(scene), figure,
                     Tr::tr("%1 are no link. They would have to be the only two places for %2 in "
                            "one row, column or box."));
}

Verdict testPlaces(Scene scene, const Figure& figure)
{
    return testAllPlaces(std::move(scene), figure,
                         Tr::tr("The %1 of %2 could also be in %3, so the two cases do not cover "
                                "everything. A link has exactly two places."));
}

Verdict testSight(Scene scene, const Figure& figure)
{
    const CellSet ends = figure.pivotCells();
    const CellSet wings = figure.wingCells();
    if (eachEndSeesAWing(figure)) {
        return kept(sightText(ends, wings));
    }
    const CellSet blindEnds = ends - peers(wings.first()) - peers(wings.last());
    const CellSet unseenWings = wings - peers(ends.first()) - peers(ends.last());
    scene.blame(blindEnds.empty() ? unseenWings : blindEnds);
    Prose message = blindEnds.empty() ? say(Tr::tr("Neither end of the link sees %1."), unseenWings)
                                      : say(Tr::tr("%1 sees neither {wing}."), blindEnds.first());
    message.add(say(Tr::tr("Each end of the link must see a different {wing}.")));
    return failedLink(Judgement::LinkUnseen, message, std::move(scene), figure);
}

} // namespace

std::optional<HouseSplit> bestLink(const Position& position, const Figure& figure)
{
    const CellSet ends = figure.pivotCells();
    const DigitSet pair = position.candidates(figure.wingCells());
    const auto placesOf = [&](HouseSplit link) {
        return (link.house.cells() & position.cellsWith(link.digit)).size();
    };
    std::optional<HouseSplit> best;
    for (const Digit digit : pair) {
        for (const House house : housesOf(ends.first())) {
            if ((house.cells() & position.cellsWith(digit)).containsAll(ends) &&
                (!best || placesOf({house, digit}) < placesOf(*best))) {
                best = {house, digit};
            }
        }
    }
    return best;
}

Verdict failedLink(Judgement judgement, const Prose& message, Scene scene, const Figure& figure)
{
    const auto [house, digit] = bestLink(scene.position, figure).value();
    const CellSet wings = figure.wingCells();
    const CellSet blind = (house.cells() & scene.position.cellsWith(digit)) - wings -
                          peers(wings.first()) - peers(wings.last());
    scene.regions.push_back({house.cells()});
    scene.ring(figure.pivotCells(), {digit});
    Verdict verdict = verdictOf(judgement, message, scene);
    if (!blind.empty()) {
        const Cell place = blind.first();
        scene = sceneOf(scene.position, figure);
        scene.showSight(place, Tone::Second);
        verdict.append({CaseStory({place, digit}, {}, Tone::Second)
                            .stage(scene, say(Tr::tr("%1 sees neither {wing}, so both keep their "
                                                     "%2, and **neither is forced**. "
                                                     "One case that escapes spoils the argument."),
                                              place, digit))});
    }
    return verdict;
}

bool isMatchingPair(const Position& position, CellSet wings)
{
    return position.cellsOfSize(2).containsAll(wings) && position.candidates(wings).size() == 2;
}

bool eachEndSeesAWing(const Figure& figure)
{
    const CellSet ends = figure.pivotCells();
    const CellSet wings = figure.wingCells();
    return (sees(ends.first(), wings.first()) && sees(ends.last(), wings.last())) ||
           (sees(ends.first(), wings.last()) && sees(ends.last(), wings.first()));
}

bool resembles(const Position& position, const Figure& figure)
{
    return isMatchingPair(position, figure.wingCells()) && !sharedHouse(figure.wingCells()) &&
           bestLink(position, figure);
}

Verdict testHouse(Scene scene, const Figure& figure, const QString& complaint)
{
    if (bestLink(scene.position, figure)) {
        return kept();
    }
    const Prose message =
        say(complaint, figure.pivotCells(), oneOf(scene.position.candidates(figure.wingCells())));
    scene.blame(figure.pivotCells());
    return verdictOf(Judgement::BrokenLink, message, std::move(scene));
}

Verdict testAllPlaces(Scene scene, const Figure& figure, const QString& complaint)
{
    const auto [house, digit] = bestLink(scene.position, figure).value();
    const CellSet others = (house.cells() & scene.position.cellsWith(digit)) - figure.pivotCells();
    if (others.empty()) {
        return kept(say(Tr::tr("In %1, only %2 have the candidate %3."), house, figure.pivotCells(),
                        digit));
    }
    scene.blame(others);
    scene.ring(others, {digit}, Tone::Strike);
    return failedLink(Judgement::ThirdPlace, say(complaint, digit, house, oneOf(others)),
                      std::move(scene), figure);
}

std::vector<Figure> figuresOf(Technique technique, CellSet cells)
{
    std::vector<Figure> figures;
    for (const Cell a : cells) {
        for (const Cell b : cells.after(a)) {
            const CellSet places = cells - a - b;
            figures.push_back({technique, {places.begin(), places.end()}, {a, b}});
        }
    }
    return figures;
}

std::vector<Rule> twinRules()
{
    using enum Judgement;
    return {{NotBivalue, testSizes, say(Tr::tr("One {wing} has more than two candidates"))},
            {NotSamePair, testPair, say(Tr::tr("The {wings} are two different pairs"))},
            {OtherPattern, testApart}};
}

std::vector<Rule> rules()
{
    using enum Judgement;
    std::vector<Rule> all = twinRules();
    all.insert(
        all.end(),
        {{BrokenLink, testEnds},
         {ThirdPlace, testPlaces,
          say(Tr::tr("The link's digit has a third place in the link's row, column or box"))},
         {LinkUnseen, testSight, say(Tr::tr("An end of the link sees neither {wing}"))}});
    return all;
}

} // namespace wings::w_wing
