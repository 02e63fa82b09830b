#include "tutor/patterns/family.h"

#include "text/tr.h"

#include <cstdlib>

namespace wings {

Closing landingClosing(CellSet cells, Digit digit, const Prose& landingName)
{
    const Prose conclusion = say(Tr::tr("%1 is %2"), oneOf(cells), digit);
    return {
        .landingName = landingName,
        .zoneName = say(Tr::tr("Kill zone: sees %1"), landingName),
        .conclusion = conclusion,
        .either =
            say(Tr::tr(
                    "We do not know which case is true, and we need not. In each of them, **%1**."),
                conclusion)
                .addParagraph(say(Tr::tr("Now look for the cells that see %1."), landingName)),
        .strike = say(Tr::tr("The cells that see %1 are the **kill zone**. Wherever the %2 lands, "
                             "they see it, so none of them can be %2."),
                      landingName, digit)};
}

Figure bareFigureOf(const Deduction& wing)
{
    return {.technique = wing.technique,
            .pivot = {wing.pivot.begin(), wing.pivot.end()},
            .wings = {wing.wings.begin(), wing.wings.end()}};
}

Roles rolesFor(const Figure& figure, const Role& pivot, const Role& wing)
{
    Scene scene;
    scene.setRole(figure.pivotCells(), pivot);
    scene.setRole(figure.wingCells(), wing);
    return scene.roles;
}

Framing figureFraming(const Argument& argument)
{
    const Position& position = argument.position();
    const Pattern& pattern = patternOf(argument.deduction().technique);
    return {.roles = pattern.rolesOf(position, pattern.figureOf(position, argument.deduction()))};
}

std::vector<Deduction> recognisedIn(const Position& position, const Figure& figure)
{
    std::vector<Deduction> found = recognise(figure.technique, position, figure.cells());
    if (patternOf(figure.technique).shape().wings) {
        std::erase_if(found,
                      [&](const Deduction& wing) { return wing.wings != figure.wingCells(); });
    }
    return found;
}

Feedback wrongSize(Scene scene, Cell cell, int wanted)
{
    const Position& position = scene.position;
    const DigitSet digits = position.candidates(cell);
    Prose message;
    if (const std::optional<Digit> value = position.valueAt(cell)) {
        message = say(Tr::tr("%1 is already filled with %2."), cell, *value);
    } else {
        message = say(Tr::tr("%1 has %2 candidate(s): %3.", nullptr, digits.size()), cell,
                      digits.size(), digits);
    }
    message.add(say(Tr::tr("For this pattern it needs exactly %1."), wanted));

    const DigitSet extra = digits - position.candidates(scene.involved() - cell);
    const bool explainsExcess = extra.size() == digits.size() - wanted && !extra.empty();
    scene.ring({cell}, explainsExcess ? extra : digits, Tone::Strike);
    scene.blame({cell});
    return feedbackOf(Verdict::NotBivalue, message, std::move(scene));
}

Feedback countDigits(Scene scene, CellSet cells)
{
    const DigitSet digits = scene.position.candidates(cells);
    if (digits.size() <= cells.size()) {
        return kept(say(Tr::tr("There are just %1 digits in all: %2."), digits.size(), digits));
    }
    for (const Digit digit : digits) {
        if ((scene.position.cellsWith(digit) & cells).hasOne()) {
            scene.ring(cells, {digit}, Tone::Strike);
        }
    }
    return feedbackOf(
        Verdict::TooManyDigits,
        say(Tr::tr("Count the digits in the %1 cells: %2. That is %3, and the pattern "
                   "needs exactly %1."),
            cells.size(), digits, digits.size()),
        std::move(scene));
}

Prose sightText(CellSet from, CellSet to)
{
    Prose text;
    for (const Cell cell : from) {
        if (const CellSet seen = peers(cell) & to; !seen.empty()) {
            text.add(say(Tr::tr("%1 sees %2 in %3."), cell, seen.first(),
                         *sharedHouse({cell, seen.first()})));
        }
    }
    return text;
}

bool almostSee(Cell a, Cell b)
{
    return !sees(a, b) && (a.row() / 3 == b.row() / 3 || a.column() / 3 == b.column() / 3 ||
                           std::abs(a.row() - b.row()) == std::abs(a.column() - b.column()));
}

bool hasTarget(const Position& position, CellSet pattern, CellSet holders, DigitSet digits)
{
    return position.candidates(commonPeers(holders) - pattern).intersects(digits);
}

} // namespace wings
