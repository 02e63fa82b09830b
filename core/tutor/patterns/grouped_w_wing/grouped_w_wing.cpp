#include "tutor/patterns/grouped_w_wing/grouped_w_wing.h"

#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/w_wing/w_wing.h"

#include <algorithm>

namespace wings {
namespace {

/// The houses with three or more places for the digit, some in sight of each twin.
Leads::Side groupedLinksOn(const Position& position, Digit digit, Cell first, Cell twin)
{
    Leads::Side side{say(Tr::tr("Places for %1"), digit)};
    for (const House house : allHouses - housesOf(first) - housesOf(twin)) {
        const CellSet places = house.cells() & position.cellsWith(digit);
        if (places.size() > 2 && places.intersects(peers(first)) &&
            places.intersects(peers(twin)) &&
            std::ranges::count(side.leads, places, &Lead::cells) == 0) {
            side.leads.push_back({places, say(Tr::tr("in %1"), house)});
        }
    }
    return side;
}

/// All that has to do with the twins is the W-Wing's.
class GroupedWWingPattern final : public Pattern {
public:
    Technique technique() const override { return Technique::GroupedWWing; }
    Technique topic() const override { return Technique::WWing; }
    QString name(int count) const override { return Tr::tr("Grouped W-Wing(s)", nullptr, count); }
    HardnessScale scale() const override { return {{9, 11}, {29, 33}}; }
    std::vector<Rule> rules() const override { return grouped_w_wing::rules(); }
    std::vector<Judgement> traps() const override { return wWingPattern().traps(); }
    SearchMethod searchMethod() const override { return wWingPattern().searchMethod(); }

    Shape shape() const override
    {
        return {5, 8, 2, true, say(Tr::tr("two {wings} and a link of three to six places"))};
    }

    Figure read(const Position& position, CellSet cells) const override
    {
        return std::ranges::max(w_wing::figuresOf(technique(), cells), {}, [&](const Figure& each) {
            return std::tuple(resembles(position, each), allSeeEachOther(each.pivotCells()),
                              w_wing::isMatchingPair(position, each.wingCells()),
                              (each.wingCells() & position.cellsOfSize(2)).size());
        });
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return w_wing::resembles(position, figure);
    }

    Roles rolesOf(const Position& position, const Figure& figure) const override
    {
        return wWingPattern().rolesOf(position, figure);
    }

    Figure figureOf(const Position& position, const Deduction& wing) const override
    {
        Figure figure = wWingPattern().figureOf(position, wing);
        figure.technique = technique();
        return figure;
    }

    std::vector<Figure> fakes(const Position& position, const Deduction& /*wing*/, Judgement broken,
                              Random& /*random*/) const override
    {
        return grouped_w_wing::fakes(position, broken);
    }

    CellSet startsOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return wing.wings;
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        return w_wing::leads(position, path, groupedLinksOn,
                             Tr::tr("Each of these houses has a place in sight of each twin. You "
                                    "need one in which **every place sees %1 or %2**."));
    }

    Prose lookFor() const override
    {
        return say(Tr::tr("In a Grouped W-Wing, two {wings} have the same two candidates, and do "
                          "not see each other. Some row, column or box has three or more places "
                          "for one of those digits, and every one of them sees a {wing}."));
    }

    Prose landingName(const Argument& argument) const override
    {
        return wWingPattern().landingName(argument);
    }

    Prose askForWings(const Argument& argument) const override
    {
        const auto [house, digit] = std::get<HouseSplit>(argument.proof().split);
        return say(Tr::tr("%1 are the link: all the places for **%2 in %3**."),
                   argument.deduction().pivot, digit, house)
            .addParagraph(say(Tr::tr("Pick the two {wings}: cells with the same two candidates, "
                                     "one of them %1. Every place of the link must see a {wing}, "
                                     "and the pattern must strike something."),
                              digit));
    }

    Stages opening(const Argument& argument) const override
    {
        return w_wing::opening(
            argument, say(Tr::tr("That is still an either-or: a [grouped link].")),
            Tr::tr("%1 have the same two candidates, %2. They are the "
                   "**{wings}**, and every place of the link sees one of them."));
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        return wWingPattern().objectionTo(argument, wrong);
    }
};

} // namespace

const Pattern& groupedWWingPattern()
{
    static const GroupedWWingPattern pattern;
    return pattern;
}

} // namespace wings
