#include "text/tr.h"
#include "tutor/patterns/w_wing/w_wing.h"

#include <algorithm>

namespace wings::w_wing {
namespace {

/// The links on a digit with an end in sight of the first wing.
Leads::Side linksOn(const Position& position, Digit digit, Cell first, Cell twin)
{
    Leads::Side side{say(Tr::tr("Links on %1"), digit)};
    for (const House house : allHouses) {
        const CellSet ends = house.cells() & position.cellsWith(digit);
        if (ends.hasTwo() && ends.intersects(peers(first)) && !ends.intersects({first, twin}) &&
            std::ranges::count(side.leads, ends, &Lead::cells) == 0) {
            side.leads.push_back({ends});
        }
    }
    return side;
}

} // namespace

Leads leads(const Position& position, const std::vector<Cell>& path)
{
    return leads(position, path, linksOn,
                 Tr::tr("Each of these links has an end that sees %1. You need one whose "
                        "**other end sees %2**."));
}

Leads leads(const Position& position, const std::vector<Cell>& path, LinkLister* links,
            const QString& advice)
{
    const Cell first = path.front();
    const DigitSet pair = position.candidates(first);
    const CellSet twins = (position.cellsOfSize(2) & position.cellsWith(pair.first()) &
                           position.cellsWith(pair.last())) -
                          peers(first) - first;
    const bool hasTarget = std::ranges::any_of(twins, [&](Cell twin) {
        return position.candidates(commonPeers({first, twin})).intersects(pair);
    });
    Leads leads{
        .lack =
            say(hasTarget ? Tr::tr("No link joins it to a twin so as to strike something.")
                          : Tr::tr("No cell that sees both it and a twin has anything to lose."))};
    if (twins.empty()) {
        leads.lack = say(Tr::tr("It has no twin out of its sight."));
    }
    if (path.size() > 1 && twins.contains(path[1])) {
        leads.text = say(advice, first, path[1]);
        leads.sides = {links(position, pair.first(), first, path[1]),
                       links(position, pair.last(), first, path[1])};
        return leads;
    }
    leads.text =
        say(Tr::tr("It has %1. First you need **a twin**: the same pair, out of its sight."), pair);
    leads.sides = {{say(Tr::tr("Twins"))}};
    for (const Cell twin : twins) {
        leads.sides.front().leads.push_back({{twin}});
    }
    return leads;
}

} // namespace wings::w_wing
