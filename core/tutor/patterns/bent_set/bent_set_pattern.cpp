#include "tutor/patterns/bent_set/bent_set_pattern.h"

#include "techniques/bent_set.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/wxyz_wing/wxyz_wing.h"

#include <algorithm>
#include <iterator>

namespace wings {
namespace {

using techniques::BentSet;

BentSet bentSetOf(const Figure& figure)
{
    return {figure.pivot.front(), figure.wingCells()};
}

Verdict testBody(Scene scene, const Figure& figure)
{
    const auto [start, body] = bentSetOf(figure);
    const bool isFlat = allSeeEachOther(figure.cells());
    if (allSeeEachOther(body) && !isFlat) {
        return kept();
    }
    return verdictOf(Judgement::OtherPattern,
                     isFlat ? say(Tr::tr("All the cells are in %1. One of them must stand apart."),
                                  sharedHouse(figure.cells()).value())
                            : say(Tr::tr("All the cells but one must share a row, column or box. "
                                         "With %1 as the start, the rest do not: %2."),
                                  start, body),
                     std::move(scene));
}

Verdict testStart(Scene scene, const Figure& figure)
{
    const Cell start = figure.pivot.front();
    return scene.position.candidates(start).hasTwo() ? kept()
                                                     : wrongSize(std::move(scene), start, 2);
}

Verdict testFilled(Scene scene, const Figure& figure)
{
    const CellSet filled = figure.cells() & scene.position.filledCells();
    if (filled.empty()) {
        return kept();
    }
    scene.blame(filled);
    return verdictOf(Judgement::NotBivalue,
                     say(Tr::tr("%1 has no choice left. Each cell needs at least two candidates."),
                         filled.first()),
                     std::move(scene));
}

/// The two-candidate cells that could start a set with this body.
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

} // namespace

Shape BentSetPattern::shape() const
{
    return {.fewestCells = size(),
            .mostCells = size(),
            .wings = size() - 1,
            .startsFromPivot = false,
            .description = say(Tr::tr("one start and %1 cells in a house"), size() - 1),
            .hasKillZone = looseDigits() == 1,
            .forcesCell = looseDigits() == 1};
}

std::vector<Rule> BentSetPattern::rules() const
{
    using enum Judgement;
    std::vector<Rule> all{{NotBivalue, testFilled},
                          {OtherPattern, testBody},
                          {NotBivalue, testStart},
                          {TooManyDigits, wxyz_wing::testDigitCount,
                           say(Tr::tr("There are %1 different digits in all"), size() + 1)},
                          {OtherPattern, wxyz_wing::testAllNeeded}};
    std::ranges::move(looseRules(), std::back_inserter(all));
    return all;
}

Figure BentSetPattern::read(const Position& position, CellSet cells) const
{
    const Cell start = std::ranges::max(cells, {}, [&](Cell cell) {
        return std::pair(allSeeEachOther(cells - cell), position.candidates(cell).hasTwo());
    });
    const CellSet body = cells - start;
    return {technique(), {start}, {body.begin(), body.end()}};
}

bool BentSetPattern::resembles(const Position& position, const Figure& figure) const
{
    const auto [start, body] = bentSetOf(figure);
    return allSeeEachOther(body) && startsFor(position, body).contains(start) &&
           position.candidates(body).size() <= size() + 1;
}

Roles BentSetPattern::rolesOf(const Position& /*position*/, const Figure& figure) const
{
    Scene scene;
    scene.setRole(figure.pivotCells(), {Role::Look::Pivot, say(Tr::tr("start"))});
    scene.setRole(figure.wingCells(), {Role::Look::Wing, bodyName()});
    return scene.roles;
}

std::vector<Figure> BentSetPattern::fakes(const Position& position, const Deduction& /*wing*/,
                                          Judgement broken, Random& /*random*/) const
{
    const bool hasExtraDigit = broken == Judgement::TooManyDigits;
    std::vector<Figure> found;
    const auto consider = [&](BentSet set) {
        const DigitSet loose = techniques::looseDigitsOf(position, set);
        const auto seemsToStrike = [&](Digit digit) {
            return hasBait(position, set.cells(), set.cells() & position.cellsWith(digit), {digit});
        };
        if (loose.size() == looseDigits() + (hasExtraDigit ? 0 : 1) &&
            position.candidates(set.pair).intersects(
                position.candidates(set.body & peers(set.pair))) &&
            std::ranges::any_of(looseDigits() > 0 ? loose : position.candidates(set.body),
                                seemsToStrike) &&
            !techniques::tightPartOf(position, set.cells())) {
            found.push_back({technique(), {set.pair}, {set.body.begin(), set.body.end()}});
        }
    };
    techniques::forEachBody(position, allCells, size() - 1, size() + (hasExtraDigit ? 1 : 0),
                            [&](CellSet body) {
                                for (const Cell start : startsFor(position, body)) {
                                    consider({start, body});
                                }
                            });
    return found;
}

SearchMethod BentSetPattern::searchMethod() const
{
    return {Starts::ofSize(2), say(Tr::tr("start")),
            say(Tr::tr("Try each two-candidate cell as the start. In a house that it is not in, "
                       "look for %1 cells with %2 digits, which include both of its own."),
                size() - 1, size())};
}

CellSet BentSetPattern::startsOf(const Position& position, const Deduction& wing) const
{
    CellSet starts;
    for (const Deduction& reading : recognise(technique(), position, wing.cells)) {
        starts |= reading.pivot;
    }
    return starts;
}

Leads BentSetPattern::leads(const Position& position, const std::vector<Cell>& path) const
{
    const Cell start = path.front();
    const DigitSet pair = position.candidates(start);
    Leads::Side side{say(Tr::tr("Sets that could fit"))};
    Prose lack =
        say(Tr::tr("No house has such cells with all their %1, or all their %2, in its sight."),
            pair.first(), pair.last());
    techniques::forEachBody(position, allCells - start, size() - 1, size(), [&](CellSet body) {
        if (!position.candidates(body).containsAll(pair) || peers(start).containsAll(body) ||
            techniques::looseDigitsOf(position, {start, body}) == pair) {
            return;
        }
        if (const std::optional<CellSet> part = techniques::tightPartOf(position, body | start)) {
            lack = say(Tr::tr("%1 come near. But %2 have only %3 between them, and a %4 has no "
                              "such smaller part."),
                       body, *part, position.candidates(*part), Prose(name(1)));
        } else {
            side.leads.push_back({body, say(Tr::tr("in %1"), sharedHouse(body).value())});
        }
    });
    if (!side.leads.empty()) {
        lack =
            say(Tr::tr("Some sets could fit, but no %1 that has it as the start strikes anything."),
                Prose(name(1)));
    }
    return {say(Tr::tr("It has %1. You need %2 cells of one house that hold %3 digits, among them "
                       "both of these."),
                pair, size() - 1, size())
                .add(lastCheck()),
            {side},
            lack};
}

Stages BentSetPattern::opening(const Argument& argument) const
{
    const Deduction& wing = argument.deduction();
    const House house = sharedHouse(wing.wings).value();
    Stage body{.kind = Stage::Kind::Wings,
               .title = say(Tr::tr("Add the %1"), bodyName()),
               .text = say(Tr::tr("%1 are all in %2. With the start, that makes %3 cells, and they "
                                  "hold only %3 digits: %4."),
                           wing.wings, house, size(), argument.position().candidates(wing.cells))
                           .addParagraph(looseText(argument)),
               .scene = argument.scene(),
               .teaser = say(Tr::tr("the other %1"), size() - 1)};
    body.scene.regions.push_back({house.cells()});
    body.scene.ring(wing.cells, wing.digits & argument.suppositions().digits());
    return {argument.splitStage(say(Tr::tr("Start at a two-candidate cell"))), body};
}

Prose BentSetPattern::landingName(const Argument& argument) const
{
    return say(Tr::tr("every %1 in the pattern"), oneOf(argument.deduction().digits));
}

} // namespace wings
