#include "tutor/patterns/pivot/pivot_family.h"

#include "text/tr.h"
#include "tutor/patterns/search.h"

#include <algorithm>

namespace wings::pivot_family {
namespace {

Stage wingsStage(const Argument& argument)
{
    const Position& position = argument.position();
    const Cell pivot = argument.suppositions().cells().first();
    const Digit z = argument.digit();
    const CellSet wings = argument.deduction().cells - pivot;
    const int count = wings.size();
    Stage stage{
        .kind = Stage::Kind::Wings,
        .title = say(Tr::tr("Find its %1 {wings}"), count),
        .text =
            say(Tr::tr("Cells in the same row, column or box **see** each other. The **{wings}** "
                       "are %1 cells that see the {pivot}, with two candidates each."),
                count),
        .scene = argument.sceneOfShape(),
        .teaser = say(Tr::tr("the {wings}"))};
    Prose links;
    for (int index = 0; index < argument.caseCount(); ++index) {
        const CaseStory& story = argument.story(index);
        const Cell wing = story.truths().back().cell;
        if (wing == pivot) {
            continue;
        }
        const House house = *sharedHouse({pivot, wing});
        const Digit shared = story.supposed().digit;
        links.addLine(say(Tr::tr("%1 shares the {pivot}'s %3, in %2."), wing, house, shared));
    }
    links.addLine(say(count == 2 ? Tr::tr("Both {wings} also have **%1**.")
                                 : Tr::tr("All the {wings} also have **%1**."),
                      z));
    if (position.has({pivot, z})) {
        links.add(say(Tr::tr("So does the {pivot} itself.")));
    }
    stage.text.addParagraph(links);
    stage.scene.ring(wings, {z});
    return stage;
}

/// Whether one cell has three candidates, and sees the others, which have none besides.
bool hasFullPivot(const Position& position, CellSet cells)
{
    const CellSet triples = cells & position.cellsOfSize(3);
    return triples.size() == 1 && position.candidates(cells).size() == 3 &&
           peers(triples.first()).containsAll(cells - triples);
}

/// The pairs that could be the second wing, once the first is picked.
std::vector<DigitSet> pairsWanted(DigitSet pivot, DigitSet wing)
{
    std::vector<DigitSet> pairs;
    for (const Digit z : pivot.hasTwo() ? wing - pivot : wing) {
        pairs.push_back((pivot - wing) | z);
    }
    return pairs;
}

/// Turns the leads from a pivot to the search for a second wing, if `wing` is a first.
void askForSecondWing(Leads& leads, const Position& position, Cell pivot, Cell wing)
{
    const auto taken = std::ranges::find_if(leads.sides, [&](const Leads::Side& side) {
        return std::ranges::count(side.leads, CellSet{wing}, &Lead::cells) > 0;
    });
    if (taken == leads.sides.end()) {
        leads.text =
            say(Tr::tr("%1 is not one of the large pairs. Click it again to take it back."), wing);
        return;
    }
    std::erase_if(taken->leads, [&](const Lead& lead) { return !lead.cells.contains(wing); });
    const DigitSet own = position.candidates(pivot);
    const std::vector<DigitSet> pairs = pairsWanted(own, position.candidates(wing));
    const Prose wanted = pairs.size() == 1
                             ? runOf(pairs.front())
                             : say(Tr::tr("%1 or %2"), runOf(pairs.front()), runOf(pairs.back()));
    leads.title = say(Tr::tr("%1 sees %2: look for %3"), runOf(own),
                      runOf(position.candidates(wing)), wanted);
    leads.text =
        say(Tr::tr("Is one of the other large pairs **%1**? Then click it.\n\nIf not, take "
                   "%2 back and try another."),
            wanted, wing);
}

class PivotPattern final : public Pattern {
public:
    using Pattern::Pattern;

    Shape shape() const override
    {
        return {.fewestCells = 3,
                .mostCells = 3,
                .wings = 2,
                .description = say(Tr::tr("one {pivot} and two {wings}")),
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
        const Cell pivot = *std::ranges::max_element(cells, {}, [&](Cell cell) {
            const DigitSet shared = position.candidates(cell) & position.candidates(cells - cell);
            return std::pair((peers(cell) & cells).size(), shared.size());
        });
        const CellSet wings = cells - pivot;
        return {technique(), {pivot}, {wings.first(), wings.last()}};
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        const bool isFull = hasFullPivot(position, figure.cells());
        return pivotHasZ() ? isFull
                           : !isFull && (figure.cells() & position.cellsOfSize(2)).size() >= 2;
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        return rolesFor(figure, Role::pivot(), Role::wing());
    }

    Figure figureOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return bareFigureOf(wing);
    }

    std::vector<Deduction> readings(const Position& position, const Figure& figure) const override
    {
        return recognisedIn(position, figure);
    }

    SearchMethod searchMethod() const override
    {
        const int size = pivotSizeOf(technique());
        return {
            Starts::ofSize(size), Prose("{pivot}"),
            say(Tr::tr("Try each cell with %1 candidates as the {pivot}. Look at the pairs that "
                       "it sees."),
                size)};
    }

    CellSet startsOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return wing.pivot;
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        const DigitSet own = position.candidates(path.front());
        Leads leads;
        DigitSet broughtByAll = allDigits;
        for (const Digit left : own) {
            Leads::Side side{.heading = say(Tr::tr("Shares the %1"), own - left),
                             .shared = own - left};
            DigitSet brought;
            for (const Cell cell : peers(path.front()) & position.cellsOfSize(2)) {
                if ((position.candidates(cell) & own) == own - left) {
                    const DigitSet third = position.candidates(cell) - own;
                    side.leads.push_back(
                        {{cell}, third.empty() ? Prose() : say(Tr::tr("brings %1"), third)});
                    brought |= third;
                }
            }
            broughtByAll &= brought;
            leads.sides.insert(leads.sides.begin(), std::move(side));
        }

        leads.text =
            own.hasTwo()
                ? say(Tr::tr("The large pairs see it, and share one of its digits.\n\nClick a pair "
                             "with the **%1**, and a pair with the **%2**. Their other digit must "
                             "be the same."),
                      own.first(), own.last())
                : say(Tr::tr("The large pairs see it, and have only its digits.\n\nClick **two "
                             "different pairs**: one in its box, and one outside."));
        const auto sidesFilled = std::ranges::count_if(
            leads.sides, [](const Leads::Side& side) { return !side.leads.empty(); });
        if (sidesFilled < 2) {
            const auto filled = std::ranges::max_element(
                leads.sides, {}, [](const Leads::Side& side) { return side.leads.size(); });
            leads.lack = sidesFilled == 0
                             ? say(Tr::tr("No pair in its sight fits."))
                             : say(Tr::tr("No pair that fits has its %1."), own - filled->shared);
        } else if (own.hasTwo() && broughtByAll.empty()) {
            leads.lack =
                say(Tr::tr("No pair with the %1 has the same other digit as a pair with the %2."),
                    own.first(), own.last());
        } else {
            leads.lack = say(Tr::tr("The digits fit, but there is nothing for them to strike."));
        }
        if (path.size() > 1) {
            askForSecondWing(leads, position, path[0], path[1]);
        }
        return leads;
    }

    Prose askForWings(const Argument& argument) const override
    {
        return say(
            Tr::tr("%1 is the {pivot}. Pick the two {wings} that complete the pattern, so that "
                   "it strikes something."),
            argument.deduction().pivot);
    }

    Framing framing(const Argument& argument) const override { return figureFraming(argument); }

    Stages opening(const Argument& argument) const override { return pivotOpening(argument); }

    Closing closing(const Argument& argument) const override
    {
        Closing closing =
            landingClosing(argument.landingCells(), argument.digit(),
                           say(Tr::tr(columnsOf<PivotColumns>(technique()).landingName)));
        if (!pivotHasZ()) {
            closing.either =
                say(Tr::tr("We do not know which case is true, and we need not. In both, **one of "
                           "the {wings} is %1**."),
                    argument.digit())
                    .addParagraph(say(Tr::tr("The shading shows what each {wing} sees. Look for "
                                             "where the two overlap.")));
        }
        return closing;
    }

    std::vector<Verdict> traps() const override
    {
        return pivotHasZ() ? std::vector{Verdict::PivotUnseen} : std::vector<Verdict>();
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        const Deduction& wing = argument.deduction();
        if (!pivotHasZ() || wrong.digit != argument.digit() ||
            !(commonPeers(wing.wings) - wing.cells).contains(wrong.cell)) {
            return std::nullopt;
        }
        return Objection{Verdict::PivotUnseen,
                         say(Tr::tr("%1 sees both {wings} but not the {pivot}, %2. Here the "
                                    "{pivot} can be %3 itself, so a cell must see all three."),
                             wrong.cell, wing.pivot, wrong.digit)};
    }

private:
    bool pivotHasZ() const { return pivotSizeOf(technique()) == 3; }
};

} // namespace

std::unique_ptr<Pattern> makePattern(const WingRow& row)
{
    return std::make_unique<PivotPattern>(row);
}

Stages pivotOpening(const Argument& argument)
{
    Stage pivot = argument.splitStage(say(Tr::tr("Start at the {pivot}")));
    pivot.text.add(say(Tr::tr("The argument turns on this cell: it is called the **{pivot}**.")));
    return {pivot, wingsStage(argument)};
}

} // namespace wings::pivot_family
