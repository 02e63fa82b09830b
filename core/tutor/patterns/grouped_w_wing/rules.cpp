#include "text/tr.h"
#include "tutor/patterns/grouped_w_wing/grouped_w_wing.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/w_wing/w_wing.h"

namespace wings::grouped_w_wing {
namespace {

using w_wing::failedLink;

Verdict testHouse(Scene scene, const Figure& figure)
{
    return w_wing::testHouse(
        std::move(scene), figure,
        Tr::tr(
            "%1 are no link. They would have to be the places for %2 in one row, column or box."));
}

Verdict testPlaces(Scene scene, const Figure& figure)
{
    return w_wing::testAllPlaces(std::move(scene), figure,
                                 Tr::tr("The %1 of %2 could also be in %3. A grouped link must "
                                        "take in every place that its digit has in the house."));
}

Verdict testSight(Scene scene, const Figure& figure)
{
    const CellSet wings = figure.wingCells();
    const CellSet blind = figure.pivotCells() - peers(wings.first()) - peers(wings.last());
    if (blind.empty()) {
        return kept(sightText(figure.pivotCells(), wings));
    }
    scene.blame(blind);
    return failedLink(
        Judgement::LinkUnseen,
        say(Tr::tr("%1 sees neither {wing}. Every place of the link must see one."), blind.first()),
        std::move(scene), figure);
}

Verdict testBothNeeded(Scene scene, const Figure& figure)
{
    const CellSet seen = figure.wingCells() & commonPeers(figure.pivotCells());
    return seen.empty() ? kept()
                        : verdictOf(Judgement::OtherPattern,
                                    say(Tr::tr("Every place of the link sees %1, so this is "
                                               "something simpler, and needs no second {wing}."),
                                        seen.first()),
                                    std::move(scene));
}

} // namespace

std::vector<Rule> rules()
{
    using enum Judgement;
    std::vector<Rule> all = w_wing::twinRules();
    all.insert(all.end(),
               {{BrokenLink, testHouse},
                {ThirdPlace, testPlaces,
                 say(Tr::tr("The link leaves out a place in its row, column or box"))},
                {LinkUnseen, testSight, say(Tr::tr("A place of the link sees neither {wing}"))},
                {OtherPattern, testBothNeeded}});
    return all;
}

} // namespace wings::grouped_w_wing
