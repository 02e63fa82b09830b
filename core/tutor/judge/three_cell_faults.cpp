#include "tutor/judge/three_cell_faults.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/argument/closing_stages.h"
#include "tutor/judge/pivot_cases.h"
#include "tutor/judge/verdicts.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>

namespace wings {
namespace {

struct Trio {
    Position position;
    Cell pivot;
    CellSet wings;

    CellSet cells() const { return wings | pivot; }
    DigitSet digits(Cell cell) const { return position.candidates(cell); }
    Scene scene() const
    {
        Scene scene{.position = position};
        scene.setRole({pivot}, Role::pivot());
        scene.setRole(wings, Role::wing());
        return scene;
    }
};

/// Follows the verdict with the argument of the wing that the cells really are.
Verdict leadingTo(const Deduction& wing, Verdict verdict)
{
    const Position position = verdict.stages.front().scene.position;
    std::ranges::move(walkthrough(position, wing), std::back_inserter(verdict.stages));
    verdict.stages[1].teaser = say(Tr::tr("the real %1"), Prose(nameOf(wing)));
    return verdict;
}

Verdict reallyXyzWing(const Trio& trio, const Deduction& wing)
{
    const Argument argument(trio.position, wing);
    Scene scene = argument.scene();
    showZone(scene, argument);
    scene.ring({{trio.pivot, argument.digit()}}, Tone::Strike);
    const Prose message =
        say(Tr::tr("The {pivot} %1 has a third candidate, %2, so this is no Y-Wing. It is a real "
                   "pattern, though: an **XYZ-Wing**. Its kill zone is smaller, because a cell "
                   "must see the {pivot} as well as both {wings}."),
            trio.pivot, argument.digit());
    return leadingTo(wing, verdictOf(Judgement::XyzWing, message, scene));
}

Verdict reallyYWing(const Trio& trio, const Deduction& wing)
{
    const Prose message = say(Tr::tr("All three cells have just two candidates, so this is a "
                                     "plain **Y-Wing**, with %1 as its {pivot}."),
                              wing.pivot);
    return leadingTo(
        wing, verdictOf(Judgement::OtherPattern, message, patternScene(trio.position, wing)));
}

Verdict wrongPivot(const Trio& trio, const Deduction& wing)
{
    Scene scene = patternScene(trio.position, wing);
    for (const Cell each : wing.wings) {
        scene.regions.push_back({sharedHouse(wing.pivot | each)->cells()});
    }
    const Prose message =
        say(Tr::tr("These are the right three cells, but the {pivot} is **%1**: it is the one that "
                   "sees both others. %2 does not see %3."),
            wing.pivot, trio.pivot, wing.wings - trio.pivot);
    return leadingTo(wing, verdictOf(Judgement::WrongPivot, message, scene));
}

Verdict wingUnseen(const Trio& trio, CellSet unseen)
{
    const Cell wing = unseen.first();
    Scene scene = trio.scene();
    scene.blame(unseen);
    scene.regions.push_back(
        {peers(trio.pivot) | trio.pivot, Tone::Plain, say(Tr::tr("Sees the {pivot}"))});
    Prose message = say(Tr::tr("%1 is not in the {pivot}'s row, column or box. Whatever %2 turns "
                               "out to be, it takes nothing from %1."),
                        wing, trio.pivot);
    if (std::abs(wing.row() - trio.pivot.row()) == std::abs(wing.column() - trio.pivot.column())) {
        message.add(say(Tr::tr("A diagonal does not count.")));
    }
    if (unseen.size() > 1) {
        message.add(say(Tr::tr("Nor does the {pivot} see %1."), unseen.last()));
    }
    return verdictOf(Judgement::WingUnseen, message, scene);
}

Verdict samePair(const Trio& trio, Cell wing)
{
    Scene scene = trio.scene();
    scene.ring({trio.pivot, wing}, trio.digits(wing), Tone::Strike);
    return verdictOf(Judgement::NoThirdDigit,
                     say(Tr::tr("%1 and %2 are the same pair, %3. That is a naked pair. A {wing} "
                                "shares just one digit with the {pivot}, and brings a third."),
                         trio.pivot, wing, trio.digits(wing)),
                     scene);
}

Verdict samePivotDigit(const Trio& trio, DigitSet shared)
{
    Scene scene = trio.scene();
    scene.ring(trio.cells(), shared, Tone::Strike);
    return verdictOf(Judgement::SamePivotDigit,
                     say(Tr::tr("Both {wings} share the {pivot}'s %1, and neither has its %2. If "
                                "%3 is %2, neither {wing} is forced."),
                         shared, trio.digits(trio.pivot) - shared, trio.pivot),
                     scene);
}

Verdict tooManyDigits(const Trio& trio)
{
    const DigitSet digits = trio.position.candidates(trio.cells());
    Scene scene = trio.scene();
    for (const Digit digit : digits) {
        if ((trio.position.cellsWith(digit) & trio.cells()).size() == 1) {
            scene.ring(trio.cells(), {digit}, Tone::Strike);
        }
    }
    return verdictOf(Judgement::TooManyDigits,
                     say(Tr::tr("Count the digits in the three cells: %1. That is %2, and the "
                                "pattern needs exactly three."),
                         digits, digits.size()),
                     scene);
}

Verdict nakedTriple(const Trio& trio, House house)
{
    const DigitSet digits = trio.position.candidates(trio.cells());
    Scene scene{.position = trio.position, .regions = {{house.cells()}}};
    scene.setRole(trio.cells(), {});
    scene.ring(trio.cells(), digits);
    scene.strike(trio.position.candidatesIn(house.cells() - trio.cells(), digits));
    return verdictOf(Judgement::NakedTriple,
                     say(Tr::tr("All three cells are in %1, so this is something simpler: a "
                                "**naked triple**. They use up %2, and no other cell in %1 can "
                                "have any of the three."),
                         house, digits),
                     scene);
}

std::optional<Verdict> otherWing(const Trio& trio, Technique claimed)
{
    for (const Technique technique : {Technique::YWing, Technique::XyzWing}) {
        for (const Deduction& wing : recognise(technique, trio.position, trio.cells())) {
            const bool samePivot = wing.pivot.contains(trio.pivot);
            if (technique == claimed) {
                return samePivot ? std::nullopt : std::optional(wrongPivot(trio, wing));
            }
            if (technique == Technique::YWing) {
                return reallyYWing(trio, wing);
            }
            if (samePivot) {
                return reallyXyzWing(trio, wing);
            }
        }
    }
    return std::nullopt;
}

/// The faults that following the pivot's cases lays bare, the most basic first.
std::optional<Verdict> brokenCase(const Trio& trio, int pivotSize)
{
    for (const Cell cell : {trio.pivot, trio.wings.first(), trio.wings.last()}) {
        const int wanted = cell == trio.pivot ? pivotSize : 2;
        if (trio.digits(cell).size() != wanted) {
            return wrongSize(trio.scene(), cell, wanted);
        }
    }
    if (const CellSet unseen = trio.wings - peers(trio.pivot); !unseen.empty()) {
        return wingUnseen(trio, unseen);
    }
    const DigitSet pivot = trio.digits(trio.pivot);
    for (const Cell wing : trio.wings) {
        if (trio.digits(wing) == pivot) {
            return samePair(trio, wing);
        }
    }
    const DigitSet shared = pivot & trio.digits(trio.wings.first());
    if (shared.size() == pivotSize - 1 && shared == (pivot & trio.digits(trio.wings.last()))) {
        return samePivotDigit(trio, shared);
    }
    if (trio.position.candidates(trio.cells()).size() > 3) {
        return tooManyDigits(trio);
    }
    return std::nullopt;
}

} // namespace

ClaimShape threeCellShape()
{
    return {3, 3, 2, say(Tr::tr("one {pivot} and two {wings}"))};
}

Claim readThreeCells(Technique technique, const Position& position, CellSet cells)
{
    const Cell pivot = *std::ranges::max_element(cells, {}, [&](Cell cell) {
        const DigitSet shared = position.candidates(cell) & position.candidates(cells - cell);
        return std::pair((peers(cell) & cells).size(), shared.size());
    });
    const CellSet wings = cells - pivot;
    return {technique, {pivot}, {wings.first(), wings.last()}};
}

bool looksLikeXyzWing(const Position& position, CellSet cells)
{
    const CellSet triples = cells & position.cellsOfSize(3);
    return triples.size() == 1 && position.candidates(cells).size() == 3 &&
           peers(triples.first()).containsAll(cells - triples);
}

std::optional<Verdict> threeCellFault(const Position& position, const Claim& claim, int pivotSize)
{
    const Trio trio{position, claim.pivot.front(), CellSet::of(claim.wings)};
    if (std::optional<Verdict> other = otherWing(trio, claim.technique)) {
        return other;
    }
    if (std::optional<Verdict> broken = brokenCase(trio, pivotSize)) {
        if (broken->judgement != Judgement::NoThirdDigit) {
            std::ranges::move(failingCases(trio.scene(), trio.pivot, trio.wings),
                              std::back_inserter(broken->stages));
        }
        return broken;
    }
    const std::optional<House> house = sharedHouse(trio.cells());
    return house ? std::optional(nakedTriple(trio, *house)) : std::nullopt;
}

} // namespace wings
