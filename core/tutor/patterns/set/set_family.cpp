#include "tutor/patterns/set/set_family.h"

#include "techniques/bent_set.h"
#include "text/tr.h"
#include "text/wording.h"
#include "tutor/patterns/pivot/pivot_family.h"
#include "tutor/patterns/search.h"

#include <algorithm>

namespace wings::set_family {
namespace {

/// What does not depend on how the cells lie.
class SetPattern : public Pattern {
public:
    using Pattern::Pattern;

    std::vector<Rule> rules() const override { return rulesOf(technique()); }

    std::vector<Figure> fakes(const Position& position, const Deduction& /*wing*/, Verdict broken,
                              Random& /*random*/) const override
    {
        return fakesOf(technique(), position, broken);
    }

    Figure figureOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return bareFigureOf(wing);
    }

    std::vector<Deduction> readings(const Position& position, const Figure& figure) const override
    {
        return recognisedIn(position, figure);
    }

    Prose askForWings(const Argument& /*argument*/) const override { return {}; }

    Closing closing(const Argument& argument) const override
    {
        const DigitSet digits = argument.deduction().digits;
        const Prose landingName = say(Tr::tr("every %1 in the pattern"), oneOf(digits));
        if (!isRing()) {
            return landingClosing(argument.landingCells(), argument.digit(), landingName);
        }
        const Prose conclusion = say(Tr::tr("each of %1 is used once"), digits);
        return {
            .landingName = landingName,
            .conclusion = conclusion,
            .either =
                say(Tr::tr("We do not know which case is true, and we need not. In both, the start "
                           "takes one digit and the %1 the other %2. So **%3**."),
                    bodyName(), size() - 1, conclusion)
                    .addParagraph(say(Tr::tr("Now take the digits one at a time, and look for the "
                                             "cells that see all its places in the ring."))),
            .strike = say(Tr::tr("In a ring, **every digit strikes**. Each is somewhere among the "
                                 "%1 cells, so a cell that sees all its places there loses it."),
                          size())};
    }

    std::vector<Verdict> traps() const override { return {}; }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        const Deduction& ring = argument.deduction();
        if (!isRing() || ring.cells.contains(wrong.cell)) {
            return std::nullopt;
        }
        if (!ring.digits.contains(wrong.digit)) {
            return Objection{Verdict::WrongDigit,
                             say(Tr::tr("The ring holds %1. It says nothing about the %2."),
                                 ring.digits, wrong.digit)};
        }
        const CellSet holders = ring.cells & argument.position().cellsWith(wrong.digit);
        return Objection{Verdict::OutsideKillZone,
                         say(Tr::tr("%1 does not see %2. To lose its %3, a cell must see every %3 "
                                    "in the ring."),
                             wrong.cell, oneOf(holders - peers(wrong.cell)), wrong.digit)};
    }

protected:
    const SetColumns& columns() const { return columnsOf<SetColumns>(technique()); }
    int size() const { return columns().size; }
    bool isRing() const { return columns().looseDigits == 0; }
    Prose bodyName() const { return say(Tr::tr(columns().bodyName)); }

    Shape shapeWith(std::optional<int> wings, const Prose& description) const
    {
        return {.fewestCells = size(),
                .mostCells = size(),
                .wings = wings,
                .description = description,
                .startsFromPivot = false,
                .hasKillZone = !isRing(),
                .hasPair = true,
                .forcesCell = !isRing()};
    }

    Roles startAndBody(const Figure& figure) const
    {
        return rolesFor(figure, {Role::Look::Pivot, say(Tr::tr("start"))},
                        {Role::Look::Wing, bodyName()});
    }

    /// The split on the start, and then the stage that adds the body and rings the loose digit.
    Stages startAndBodyOpening(const Argument& argument, const Prose& title, Prose text) const
    {
        const Deduction& wing = argument.deduction();
        // With nothing to strike the cases are not told, so the count must be made here.
        if (!argument.isComplete()) {
            text.add(say(Tr::tr("%1 digits cannot fill %2 cells, so **one of them is %3**."),
                         Prose(capitalised(markupOf(size() - 1))), size(), argument.digit()));
        }
        Stage body{.kind = Stage::Kind::Wings,
                   .title = title,
                   .text = text,
                   .scene = argument.sceneOfShape(),
                   .teaser = say(Tr::tr("the other %1"), size() - 1)};
        body.scene.ring(wing.cells, isRing() ? argument.suppositions().digits() : wing.digits);
        return {argument.splitStage(say(Tr::tr("Start at a two-candidate cell"))), body};
    }
};

/// Four cells in two houses that cross. Where one cell sees the rest, it may be told as a pivot.
class TwoHousesPattern final : public SetPattern {
public:
    explicit TwoHousesPattern(const WingRow& row) : SetPattern(row)
    {
        assert(size() == 4 && !isRing());
    }

    Shape shape() const override { return shapeWith(std::nullopt, say(Tr::tr("four cells"))); }

    Figure read(const Position& /*position*/, CellSet cells) const override
    {
        return {technique(), {}, {cells.begin(), cells.end()}};
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return !position.cellsOfSize(2).containsAll(figure.cells()) &&
               position.candidates(figure.cells()).size() <= 5;
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        Scene scene;
        scene.setRole(figure.cells(), {});
        return scene.roles;
    }

    SearchMethod searchMethod() const override
    {
        return {Starts::ofSize(2), say(Tr::tr("start")),
                say(Tr::tr("Try each two-candidate cell as a start, and add cells to it one by one "
                           "without going over four digits."))};
    }

    CellSet startsOf(const Position& position, const Deduction& wing) const override
    {
        return wing.cells & position.cellsOfSize(2);
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        const CellSet picked = CellSet::of(path);
        const DigitSet digits = position.candidates(picked);
        Leads::Side side{.heading = say(Tr::tr("Stays within four digits")), .shared = digits};
        for (const Cell cell : picked.size() < 4 ? position.emptyCells() - picked : CellSet()) {
            const DigitSet own = position.candidates(cell);
            if ((digits | own).size() <= 4 &&
                own.intersects(position.candidates(picked & peers(cell)))) {
                side.leads.push_back({{cell},
                                      digits.containsAll(own)
                                          ? say(Tr::tr("adds no digit"))
                                          : say(Tr::tr("adds %1"), own - digits)});
            }
        }
        const int missing = 4 - picked.size();
        return {.title = path.size() > 1
                             ? say(Tr::tr("%1 so far: look for %2 more cell(s)", nullptr, missing),
                                   runOf(digits), missing)
                             : Prose(),
                .text =
                    say(Tr::tr("You need four cells with four digits in all. Each large cell "
                               "keeps within four: click one.\n\nIn the end, **only one** digit "
                               "may have places that do not see each other.")),
                .sides = {side},
                .lack = say(Tr::tr("No three more cells make a %1 with it that strikes anything."),
                            Prose(name(1)))};
    }

    Framing framing(const Argument& argument) const override
    {
        // More than one cell may see the other three, but only the one that splits is the pivot.
        const CellSet split = argument.suppositions().cells();
        const CellSet rest = argument.deduction().cells - split;
        const Figure figure{technique(), {split.begin(), split.end()}, {rest.begin(), rest.end()}};
        return {.roles = turnsOnPivot(argument) ? rolesFor(figure, Role::pivot(), Role::wing())
                                                : startAndBody(figure)};
    }

    Stages opening(const Argument& argument) const override
    {
        if (turnsOnPivot(argument)) {
            return pivot_family::pivotOpening(argument);
        }
        const CellSet cells = argument.deduction().cells;
        const DigitSet digits = argument.position().candidates(cells);
        return startAndBodyOpening(
            argument, say(Tr::tr("Four cells, four digits")),
            say(Tr::tr("Add the %1 %2. The four cells hold only four digits: %3."), bodyName(),
                cells - argument.suppositions().cells().first(), digits)
                .addParagraph(
                    say(Tr::tr("Each of %1 can be used only once here, because the cells that have "
                               "it all see each other. Only **%2** could be used twice."),
                        digits - argument.digit(), argument.digit())));
    }

private:
    static bool turnsOnPivot(const Argument& argument) { return argument.caseCount() > 2; }
};

class StartAndBodyPattern final : public SetPattern {
public:
    using SetPattern::SetPattern;

    Shape shape() const override
    {
        return shapeWith(size() - 1, say(Tr::tr("one start and %1 cells in a house"), size() - 1));
    }

    Figure read(const Position& position, CellSet cells) const override
    {
        const Cell start = std::ranges::max(cells, {}, [&](Cell cell) {
            return std::pair(allSeeEachOther(cells - cell), position.candidates(cell).hasTwo());
        });
        const CellSet body = cells - start;
        return {technique(), {start}, {body.begin(), body.end()}};
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        const CellSet body = figure.wingCells();
        return allSeeEachOther(body) && startsFor(position, body).contains(figure.pivot.front()) &&
               position.candidates(body).size() <= size() + 1;
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        return startAndBody(figure);
    }

    SearchMethod searchMethod() const override
    {
        return {
            Starts::ofSize(2), say(Tr::tr("start")),
            say(Tr::tr("Try each two-candidate cell as the start. In a house that it is not in, "
                       "look for %1 cells with %2 digits, which include both of its own."),
                size() - 1, size())};
    }

    CellSet startsOf(const Position& position, const Deduction& wing) const override
    {
        CellSet starts;
        for (const Deduction& reading : recognise(technique(), position, wing.cells)) {
            starts |= reading.pivot;
        }
        return starts;
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        const Cell start = path.front();
        const DigitSet pair = position.candidates(start);
        std::vector<Leads::Side> sides;
        Prose lack =
            say(Tr::tr("No house has such cells with all their %1, or all their %2, in its sight."),
                pair.first(), pair.last());
        techniques::forEachBody(position, allCells - start, size() - 1, size(), [&](CellSet body) {
            if (!position.candidates(body).containsAll(pair) || peers(start).containsAll(body) ||
                techniques::looseDigitsOf(position, {start, body}) == pair) {
                return;
            }
            if (const std::optional<CellSet> part =
                    techniques::tightPartOf(position, body | start)) {
                lack = say(Tr::tr("%1 come near. But %2 have only %3 between them, and a %4 has no "
                                  "such smaller part."),
                           body, *part, position.candidates(*part), Prose(name(1)));
            } else {
                sides.push_back(
                    {say(Tr::tr("Set in %1"), sharedHouse(body).value()), {{body}}, pair});
            }
        });
        if (!sides.empty()) {
            lack = say(
                Tr::tr("Some sets could fit, but no %1 that has it as the start strikes anything."),
                Prose(name(1)));
        }
        const QString sight =
            isRing() ? Tr::tr("Does it see **every %1 and every %2** of a set? Then click that "
                              "set's cells.")
                     : Tr::tr("Does it see **every %1, or every %2**, of a set? And has the other "
                              "digit a target? Then click that set's cells.");
        return {.text = say(Tr::tr("It needs a set: %1 cells of one house with %2 digits, among "
                                   "them its %3."),
                            size() - 1, size(), pair)
                            .addParagraph(sides.empty() ? Prose()
                                                        : say(sight, pair.first(), pair.last())),
                .sides = sides,
                .lack = lack};
    }

    Framing framing(const Argument& argument) const override
    {
        Framing framing = figureFraming(argument);
        framing.usedUp = isRing() ? argument.deduction().wings : CellSet();
        return framing;
    }

    Stages opening(const Argument& argument) const override
    {
        const Deduction& wing = argument.deduction();
        const House house = sharedHouse(wing.wings).value();
        const DigitSet pair = argument.suppositions().digits();
        Prose text = say(Tr::tr("%1 are all in %2. With the start, that makes %3 cells, and they "
                                "hold only %3 digits: %4."),
                         wing.wings, house, size(), argument.position().candidates(wing.cells));
        text.addParagraph(isRing() ? say(Tr::tr("The start sees every %1 of the %2. So **no digit "
                                                "could be used twice**, and that makes a [ring]."),
                                         pair, bodyName())
                                   : say(Tr::tr("The start sees every %1 of the %2, but not every "
                                                "%3. So only **%3** could be used twice."),
                                         pair - argument.digit(), bodyName(), argument.digit()));
        Stages stages = startAndBodyOpening(argument, say(Tr::tr("Add the %1"), bodyName()), text);
        stages.back().scene.regions.push_back({house.cells()});
        return stages;
    }
};

} // namespace

std::unique_ptr<Pattern> makePattern(const WingRow& row)
{
    if (std::get<SetColumns>(row.family).layout == SetColumns::Layout::TwoHouses) {
        return std::make_unique<TwoHousesPattern>(row);
    }
    return std::make_unique<StartAndBodyPattern>(row);
}

CellSet startsFor(const Position& position, CellSet body)
{
    CellSet starts;
    for (const Cell cell : body) {
        starts |= peers(cell);
    }
    starts = (starts & position.cellsOfSize(2)) - body - commonPeers(body);
    for (const Digit digit : allDigits - position.candidates(body)) {
        starts -= position.cellsWith(digit);
    }
    return starts;
}

} // namespace wings::set_family
