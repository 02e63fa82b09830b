#include "tutor/patterns/twins/twins_family.h"

#include "text/tr.h"
#include "tutor/patterns/search.h"

#include <algorithm>
#include <tuple>

namespace wings::twins_family {
namespace {

HouseSplit linkOf(const Argument& argument)
{
    return std::get<HouseSplit>(argument.proof().split);
}

bool isMatchingPair(const Position& position, CellSet wings)
{
    return position.cellsOfSize(2).containsAll(wings) && position.candidates(wings).size() == 2;
}

/// Every way to take two of the cells for the wings, and the rest for the link.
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

class TwinsPattern final : public Pattern {
public:
    using Pattern::Pattern;

    Shape shape() const override
    {
        return {.fewestCells = 2 + columns().fewestPlaces,
                .mostCells = 2 + columns().mostPlaces,
                .wings = 2,
                .description = say(Tr::tr(columns().parts)),
                .startsFromPivot = true,
                .hasKillZone = true,
                .hasPair = true,
                .forcesCell = true};
    }

    std::vector<Rule> rules() const override { return rulesOf(technique()); }

    std::vector<Figure> fakes(const Position& position, const Deduction& /*wing*/, Verdict broken,
                              Random& /*random*/) const override
    {
        return fakesOf(technique(), position, broken);
    }

    Figure read(const Position& position, CellSet cells) const override
    {
        return std::ranges::max(figuresOf(technique(), cells), {}, [&](const Figure& each) {
            const CellSet wings = each.wingCells();
            // Three cells in a house are meant as the link. Two may share one by chance, so they
            // are known by what they see.
            const bool isGroup = isGrouped(technique()) && allSeeEachOther(each.pivotCells());
            const bool joinsWings = !isGrouped(technique()) &&
                                    blindPlaces(each.pivotCells(), wings).empty() &&
                                    unseenWings(each).empty();
            return std::tuple(resembles(position, each), isGroup, isMatchingPair(position, wings),
                              joinsWings, (wings & position.cellsOfSize(2)).size());
        });
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return isMatchingPair(position, figure.wingCells()) && !sharedHouse(figure.wingCells()) &&
               bestLink(position, figure);
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        return rolesFor(figure, {Role::Look::Pivot, say(Tr::tr("link"))}, Role::wing());
    }

    Figure figureOf(const Position& position, const Deduction& wing) const override
    {
        return linkedFigure(technique(), wing.wings, wing.pivot,
                            (position.candidates(wing.wings) - wing.digits).first());
    }

    std::vector<Deduction> readings(const Position& position, const Figure& figure) const override
    {
        return recognisedIn(position, figure);
    }

    SearchMethod searchMethod() const override
    {
        return {
            Starts::ofSize(2), Prose("{wing}"),
            say(Tr::tr(
                "Twins first, then a link. Try each two-candidate cell, and look for its twin."))};
    }

    CellSet startsOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return wing.wings;
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        const Cell first = path.front();
        const DigitSet pair = position.candidates(first);
        const CellSet twins = (position.cellsOfSize(2) & position.cellsWith(pair.first()) &
                               position.cellsWith(pair.last())) -
                              peers(first) - first;
        const bool canStrike = std::ranges::any_of(twins, [&](Cell twin) {
            return position.candidates(commonPeers({first, twin})).intersects(pair);
        });
        Leads leads{
            .lack = say(
                canStrike ? Tr::tr("No link joins it to a twin so as to strike something.")
                          : Tr::tr("No cell that sees both it and a twin has anything to lose."))};
        if (twins.empty()) {
            leads.lack = say(Tr::tr("It has no twin out of its sight."));
        }
        if (path.size() > 1 && twins.contains(path[1])) {
            leads.title = say(Tr::tr("Two %1s: look for a link on %2"), runOf(pair), oneOf(pair));
            leads.text = say(Tr::tr(columns().leadsAdvice), first, path[1]);
            leads.sides = {linksOn(position, pair.first(), first, path[1]),
                           linksOn(position, pair.last(), first, path[1])};
            return leads;
        }
        leads.text =
            say(Tr::tr("It needs a **twin**: another %1 that it does not see."), runOf(pair))
                .addParagraph(twins.empty() ? Prose() : say(Tr::tr("Click one.")));
        leads.sides = {{.heading = say(Tr::tr("Twins")), .shared = pair}};
        for (const Cell twin : twins) {
            leads.sides.front().leads.push_back({{twin}});
        }
        return leads;
    }

    Prose askForWings(const Argument& argument) const override
    {
        const auto [house, digit] = linkOf(argument);
        return say(Tr::tr(columns().givenLink), argument.deduction().pivot, digit, house)
            .addParagraph(say(Tr::tr("Pick the two {wings}: cells with the same two candidates, "
                                     "one of them %1. %2, and the pattern must strike something."),
                              digit, say(Tr::tr(columns().sightRule))));
    }

    Framing framing(const Argument& argument) const override { return figureFraming(argument); }

    Stages opening(const Argument& argument) const override
    {
        const CellSet wings = argument.deduction().wings;
        Stage link = argument.splitStage(say(Tr::tr("Start at the link")));
        link.text.add(say(Tr::tr(columns().onLink)));

        Stage pair{.kind = Stage::Kind::Wings,
                   .title = say(Tr::tr("Find the matching {wings}")),
                   .text = say(Tr::tr("%1 have the same two candidates, %2."), wings,
                               argument.position().candidates(wings))
                               .add(say(Tr::tr(columns().onWings))),
                   .scene = argument.sceneOfShape(),
                   .teaser = say(Tr::tr("the {wings}"))};
        Prose sight;
        for (int index = 0; index < argument.caseCount(); ++index) {
            const CaseStory& story = argument.story(index);
            const CellSet places = story.suppositions().cells();
            const Cell seen = argument.landing(index).cells().first();
            const House shared = sharedHouse(places | seen).value();
            sight.addLine(say(Tr::tr("%1 (sees|see) %2 in %3.", nullptr, places.size()), places,
                              seen, shared));
        }
        pair.text.addParagraph(sight);
        return {link, pair};
    }

    Closing closing(const Argument& argument) const override
    {
        return landingClosing(argument.landingCells(), argument.digit(),
                              say(Tr::tr("both {wings}")));
    }

    std::vector<Verdict> traps() const override { return {Verdict::LinkDigit, Verdict::BothEnds}; }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        const Deduction& wing = argument.deduction();
        const Digit z = argument.digit();
        const Digit linkDigit = linkOf(argument).digit;
        const CellSet unseen = wing.wings - peers(wrong.cell);
        const Prose oneWing =
            say(Tr::tr("At least one {wing} is %1, but we do not know which, and it need not be "
                       "both."),
                z);
        if (wrong.digit == linkDigit && wing.wings.contains(wrong.cell)) {
            return Objection{
                Verdict::BothEnds,
                Prose(oneWing).add(say(Tr::tr("So %1 may yet be %2."), wrong.cell, linkDigit))};
        }
        if (wrong.digit == linkDigit) {
            return Objection{Verdict::LinkDigit,
                             say(Tr::tr("%1 is the link's digit: it only carries the argument. "
                                        "What goes is the other digit of the {wings}, %2."),
                                 linkDigit, z)};
        }
        if (wrong.digit == z && unseen.size() == 1 && !wing.wings.contains(wrong.cell)) {
            return Objection{Verdict::BothEnds,
                             say(Tr::tr("%1 does not see %2."), wrong.cell, unseen).add(oneWing)};
        }
        return std::nullopt;
    }

private:
    const TwinsColumns& columns() const { return columnsOf<TwinsColumns>(technique()); }

    /// The links on a digit that have a place in sight of the first wing. Most houses would pass as
    /// a grouped link, so that needs a place in sight of the twin as well.
    Leads::Side linksOn(const Position& position, Digit digit, Cell first, Cell twin) const
    {
        const bool grouped = isGrouped(technique());
        Leads::Side side{say(Tr::tr(columns().leadsHeading), digit)};
        for (const House house : allHouses - housesOf(first) - housesOf(twin)) {
            const CellSet places = house.cells() & position.cellsWith(digit);
            if (places.size() >= columns().fewestPlaces && places.size() <= columns().mostPlaces &&
                places.intersects(peers(first)) && (!grouped || places.intersects(peers(twin))) &&
                std::ranges::count(side.leads, places, &Lead::cells) == 0) {
                side.leads.push_back({.cells = places,
                                      .note = grouped ? say(Tr::tr("in %1"), house) : Prose(),
                                      .places = {digit, places}});
            }
        }
        return side;
    }
};

} // namespace

std::unique_ptr<Pattern> makePattern(const WingRow& row)
{
    return std::make_unique<TwinsPattern>(row);
}

Figure linkedFigure(Technique technique, CellSet wings, CellSet places, Digit digit)
{
    const std::vector<Candidate> shown = CandidateSet(digit, places).list();
    return {.technique = technique,
            .pivot = {places.begin(), places.end()},
            .wings = {wings.begin(), wings.end()},
            .chain = {shown.begin(), shown.end()}};
}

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

CellSet blindPlaces(CellSet places, CellSet wings)
{
    assert(wings.hasTwo());
    return places - wings - peers(wings.first()) - peers(wings.last());
}

CellSet unseenWings(const Figure& figure)
{
    CellSet unseen = figure.wingCells();
    for (const Cell place : figure.pivot) {
        unseen -= peers(place);
    }
    return unseen;
}

} // namespace wings::twins_family
