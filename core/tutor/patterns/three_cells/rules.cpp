#include "tutor/patterns/three_cells/rules.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/closing_stages.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/three_cells/failing_cases.h"
#include "tutor/patterns/three_cells/three_cell_wing.h"
#include "tutor/patterns/walkthrough.h"

#include <cstdlib>

namespace wings::three_cells {
namespace {

std::optional<Deduction> wingOn(Technique technique, const Position& position, const Figure& figure)
{
    const std::vector<Deduction> found = recognise(technique, position, figure.cells());
    return found.empty() ? std::nullopt : std::optional(found.front());
}

/// A verdict that goes on to the argument of the wing that the cells really are.
Verdict leadingTo(const Deduction& wing, Judgement judgement, const Prose& message,
                  const Scene& scene)
{
    return verdictOf(judgement, message, scene)
        .append(walkthrough(scene.position, wing), say(Tr::tr("the real %1"), Prose(nameOf(wing))));
}

/// Adds the cases of the pivot that show a broken rule to matter.
Verdict withCases(Verdict verdict, const Figure& figure)
{
    if (!verdict.isRight()) {
        verdict.append(failingCases(sceneOf(verdict.stages.front().scene.position, figure),
                                    figure.pivot.front(), figure.wingCells()));
    }
    return verdict;
}

Verdict testSizes(Scene scene, const Figure& figure)
{
    const int pivotSize = pivotSizeOf(figure.technique);
    for (const Cell cell :
         {figure.pivot.front(), figure.wingCells().first(), figure.wingCells().last()}) {
        const int wanted = cell == figure.pivot.front() ? pivotSize : 2;
        if (scene.position.candidates(cell).size() != wanted) {
            return withCases(wrongSize(std::move(scene), cell, wanted), figure);
        }
    }
    return kept(
        say(Tr::tr("Each {wing} has exactly two candidates, and the {pivot} has %1."), pivotSize));
}

Verdict testSight(Scene scene, const Figure& figure)
{
    const Cell pivot = figure.pivot.front();
    const CellSet unseen = figure.wingCells() - peers(pivot);
    if (unseen.empty()) {
        return kept(sightText(figure.wingCells(), {pivot}));
    }
    const Cell wing = unseen.first();
    scene.blame(unseen);
    scene.regions.push_back({peers(pivot) | pivot, Tone::Plain, say(Tr::tr("Sees the {pivot}"))});
    Prose message = say(Tr::tr("%1 is not in the {pivot}'s row, column or box. Whatever %2 turns "
                               "out to be, it takes nothing from %1."),
                        wing, pivot);
    if (std::abs(wing.row() - pivot.row()) == std::abs(wing.column() - pivot.column())) {
        message.add(say(Tr::tr("A diagonal does not count.")));
    }
    if (unseen.size() > 1) {
        message.add(say(Tr::tr("Nor does the {pivot} see %1."), unseen.last()));
    }
    return withCases(verdictOf(Judgement::WingUnseen, message, std::move(scene)), figure);
}

Verdict testThirdDigit(Scene scene, const Figure& figure)
{
    const Cell pivot = figure.pivot.front();
    const DigitSet pair = scene.position.candidates(pivot);
    for (const Cell wing : figure.wingCells()) {
        if (scene.position.candidates(wing) == pair) {
            scene.ring({pivot, wing}, pair, Tone::Strike);
            return verdictOf(
                Judgement::NoThirdDigit,
                say(Tr::tr("%1 and %2 are the same pair, %3. That is a naked pair. A {wing} "
                           "shares just one digit with the {pivot}, and brings a third."),
                    pivot, wing, pair),
                std::move(scene));
        }
    }
    return kept(say(Tr::tr("The {pivot} has %1, and neither {wing} has exactly those."), pair));
}

Verdict testSharedDigits(Scene scene, const Figure& figure)
{
    const DigitSet own = scene.position.candidates(figure.pivot.front());
    const DigitSet first = scene.position.candidates(figure.wings.front());
    const DigitSet last = scene.position.candidates(figure.wings.back());
    const DigitSet shared = own & first;
    if (shared.size() != pivotSizeOf(figure.technique) - 1 || shared != (own & last)) {
        return kept(say(Tr::tr("%1 has %2, but %3 has %4."), figure.wings.front(), first,
                        figure.wings.back(), last));
    }
    scene.ring(figure.cells(), shared, Tone::Strike);
    const Prose message =
        say(Tr::tr("Both {wings} share the {pivot}'s %1, and neither has its %2. If "
                   "%3 is %2, neither {wing} is forced."),
            shared, own - shared, figure.pivot.front());
    return withCases(verdictOf(Judgement::SamePivotDigit, message, std::move(scene)), figure);
}

Verdict testDigitCount(Scene scene, const Figure& figure)
{
    return withCases(countDigits(std::move(scene), figure.cells()), figure);
}

Verdict testBend(Scene scene, const Figure& figure)
{
    const CellSet cells = figure.cells();
    const std::optional<House> house = sharedHouse(cells);
    if (!house) {
        return kept(say(Tr::tr("No row, column or box holds all three cells.")));
    }
    const DigitSet digits = scene.position.candidates(cells);
    scene.regions.push_back({house->cells()});
    scene.setRole(cells, {});
    scene.ring(cells, digits);
    scene.strike(scene.position.candidatesIn(house->cells() - cells, digits));
    return verdictOf(Judgement::NakedTriple,
                     say(Tr::tr("All three cells are in %1, so this is something simpler: a "
                                "**naked triple**. They use up %2, and no other cell in %1 can "
                                "have any of the three."),
                         *house, digits),
                     std::move(scene));
}

} // namespace

Verdict testPivot(Scene scene, const Figure& figure)
{
    const std::optional<Deduction> wing = wingOn(figure.technique, scene.position, figure);
    if (!wing || wing->pivot == figure.pivotCells()) {
        return kept();
    }
    scene = patternScene(scene.position, *wing);
    for (const Cell each : wing->wings) {
        scene.regions.push_back({sharedHouse(wing->pivot | each)->cells()});
    }
    return leadingTo(
        *wing, Judgement::WrongPivot,
        say(Tr::tr("These are the right three cells, but the {pivot} is **%1**: it is the one that "
                   "sees both others. %2 does not see %3."),
            wing->pivot, figure.pivotCells(), wing->wings - figure.pivotCells()),
        scene);
}

Verdict testNotXyzWing(Scene scene, const Figure& figure)
{
    const std::optional<Deduction> wing = wingOn(Technique::XyzWing, scene.position, figure);
    if (!wing || wing->pivot != figure.pivotCells()) {
        return kept();
    }
    showZone(scene, Argument(scene.position, *wing));
    scene.ring(wing->pivot, wing->digits, Tone::Strike);
    return leadingTo(
        *wing, Judgement::XyzWing,
        say(Tr::tr("The {pivot} %1 has a third candidate, %2, so this is no Y-Wing. It is a real "
                   "pattern, though: an **XYZ-Wing**. Its kill zone is smaller, because a cell "
                   "must see the {pivot} as well as both {wings}."),
            wing->pivot, wing->digits),
        scene);
}

Verdict testNotYWing(Scene scene, const Figure& figure)
{
    const std::optional<Deduction> wing = wingOn(Technique::YWing, scene.position, figure);
    if (!wing) {
        return kept();
    }
    scene = patternScene(scene.position, *wing);
    return leadingTo(*wing, Judgement::OtherPattern,
                     say(Tr::tr("All three cells have just two candidates, so this is a plain "
                                "**Y-Wing**, with %1 as its {pivot}."),
                         wing->pivot),
                     scene);
}

std::vector<Rule> rulesAfter(std::vector<Rule> first, const Prose& wrongSize,
                             bool pivotCanBeAWingsTwin)
{
    using enum Judgement;
    first.insert(
        first.end(),
        {{NotBivalue, testSizes, wrongSize},
         {WingUnseen, testSight, say(Tr::tr("A {wing} does not see the {pivot}"))},
         {NoThirdDigit, testThirdDigit,
          pivotCanBeAWingsTwin ? say(Tr::tr("A {wing} is the same pair as the {pivot}")) : Prose()},
         {SamePivotDigit, testSharedDigits, say(Tr::tr("The two {wings} are the same pair"))},
         {TooManyDigits, testDigitCount, say(Tr::tr("There are four different digits in all"))},
         {NakedTriple, testBend, say(Tr::tr("All are in one row, column or box"))}});
    return first;
}

} // namespace wings::three_cells
