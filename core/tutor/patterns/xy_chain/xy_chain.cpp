#include "tutor/patterns/xy_chain/xy_chain.h"

#include "techniques/chains.h"
#include "text/tr.h"
#include "tutor/patterns/openings.h"

#include <algorithm>

namespace wings {
namespace {

bool isRemotePair(const Argument& argument)
{
    return argument.deduction().chainName == ChainName::RemotePair;
}

std::vector<Cell> greedyRoute(const Position& position, Cell start, CellSet cells)
{
    std::vector route{start};
    for (CellSet left = cells - start; !left.empty(); left.erase(route.back())) {
        route.push_back(std::ranges::max(left, {}, [&](Cell next) {
            return xy_chain::routeQuality(position, {route.back(), next});
        }));
    }
    return route;
}

class XyChainPattern final : public Pattern {
public:
    Technique technique() const override { return Technique::XyChain; }
    QString name(int count) const override { return Tr::tr("XY-Chain(s)", nullptr, count); }
    HardnessScale scale() const override { return {{9, 13}, {31, 37}}; }
    std::vector<Rule> rules() const override { return xy_chain::rules(); }
    std::vector<Judgement> traps() const override { return {}; }

    Shape shape() const override
    {
        return {4, Cell::count, 2, false,
                say(Tr::tr("two ends and at least two cells between them"))};
    }

    /// Puts the cells in the order that joins the most of them.
    Figure read(const Position& position, CellSet cells) const override
    {
        std::vector<std::vector<Cell>> routes;
        for (const Cell start : cells) {
            routes.push_back(greedyRoute(position, start, cells));
        }
        const auto best = std::ranges::max(
            routes, {}, [&](const auto& route) { return xy_chain::routeQuality(position, route); });
        return {technique(), {best.begin() + 1, best.end() - 1}, {best.front(), best.back()}};
    }

    /// At most one cell is too full, and at most one is out of the next one's sight.
    bool resembles(const Position& position, const Figure& figure) const override
    {
        return (figure.cells() - position.cellsOfSize(2)).size() <= 1 &&
               xy_chain::routeQuality(position, xy_chain::routeOf(position, figure)) >=
                   2 * (figure.cells().size() - 2);
    }

    Roles rolesOf(const Position& position, const Figure& figure) const override
    {
        return chainRoles(xy_chain::routeOf(position, figure));
    }

    Figure figureOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return xy_chain::figureOf(wing.chain);
    }

    /// The cells come in order, so there is nothing to search for, however many they are.
    std::vector<Deduction> readings(const Position& position, const Figure& figure) const override
    {
        return {techniques::xyChain(position, xy_chain::trace(position, figure))};
    }

    std::vector<Figure> fakes(const Position& position, const Deduction& wing, Judgement broken,
                              Random& random) const override
    {
        return xy_chain::fakes(position, broken, wing.cells.size(), random);
    }

    SearchMethod searchMethod() const override
    {
        return {Starts::ofSize(2), say(Tr::tr("end")),
                say(Tr::tr("Try each two-candidate cell as one end. Keep one of its digits spare, "
                           "and follow the other from cell to cell."))};
    }

    CellSet startsOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return wing.wings;
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        const DigitSet first = position.candidates(path.front());
        Leads leads{.text = say(Tr::tr("It has %1. Suppose that it is one of them, and follow what "
                                       "that forces. You want a chain of four cells or more whose "
                                       "last cell becomes **the start's other digit**."),
                                first),
                    .lack = say(Tr::tr("No chain from here comes back to its spare digit with a "
                                       "target that sees both ends."))};
        for (const Digit supposed : first) {
            DigitSet passed{supposed};
            for (const Cell cell : std::span(path).subspan(1)) {
                passed = position.candidates(cell).intersects(passed)
                             ? position.candidates(cell) - passed
                             : DigitSet();
            }
            if (path.size() >= 4 && passed == first - supposed) {
                leads.text =
                    say(Tr::tr("%1 becomes %2, the start's other digit. **That is a chain.** If a "
                               "cell that sees both ends has a %2, check it. If not, go on."),
                        path.back(), passed);
            }
            if (passed.hasOne()) {
                Leads::Side& side = leads.sides.emplace_back(
                    Leads::Side{say(Tr::tr("If %1 is %2"), path.back(), passed)});
                for (const Cell next : (peers(path.back()) & position.cellsOfSize(2) &
                                        position.cellsWith(passed.first())) -
                                           CellSet::of(path)) {
                    side.leads.push_back(
                        {{next}, say(Tr::tr("becomes %1"), position.candidates(next) - passed)});
                }
            }
        }
        return leads;
    }

    Prose lookFor() const override
    {
        return say(Tr::tr("An XY-Chain is four or more two-candidate cells, each seeing the next. "
                          "Each shares one digit with the cell before it, and its other digit with "
                          "the cell after. The two ends have the same digit left over."));
    }

    Stages opening(const Argument& argument) const override
    {
        const Deduction& chain = argument.deduction();
        Prose route =
            say(Tr::tr("A chain of %1 two-candidate cells leads from %2 to %3. Each cell "
                       "sees the next, and shares a digit with it."),
                chain.cells.size(), chain.chain.front().cell(), chain.chain.back().cell());
        route.addParagraph(
            isRemotePair(argument)
                ? say(Tr::tr("Every cell has the same pair, %1, so they take turns. That is called "
                             "a **Remote Pair**."),
                      chain.digits)
                : say(Tr::tr("Both **ends** have %1 to spare."), argument.digit()));
        return chainOpening(argument, route);
    }

    Prose landingName(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("both ends"));
    }

    Prose either(const Argument& argument) const override
    {
        if (!isRemotePair(argument)) {
            return Narrator::either(argument);
        }
        const DigitSet pair = argument.deduction().digits;
        return say(Tr::tr("In both cases **one end is %1 and the other is %2**, and we need not "
                          "know which way round. Now look for the cells that see both ends."),
                   pair.first(), pair.last());
    }

    Prose conclusion(const Argument& argument) const override
    {
        return isRemotePair(argument) ? say(Tr::tr("%1 are %2, in some order"),
                                            argument.landingCells(), argument.deduction().digits)
                                      : Narrator::conclusion(argument);
    }

    Prose strike(const Argument& argument) const override
    {
        if (!isRemotePair(argument)) {
            return Narrator::strike(argument);
        }
        return say(Tr::tr("The cells that see both ends are the **kill zone**. They see both %1, "
                          "so they can be neither."),
                   argument.deduction().digits);
    }
};

} // namespace

const Pattern& xyChainPattern()
{
    static const XyChainPattern pattern;
    return pattern;
}

} // namespace wings
