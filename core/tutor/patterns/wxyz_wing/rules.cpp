#include "techniques/bent_set.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/explain/filling_stages.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/wxyz_wing/wxyz_wing.h"

namespace wings::wxyz_wing {
namespace {

Verdict testSizes(Scene scene, const Figure& figure)
{
    for (const Cell cell : figure.cells()) {
        if (scene.position.candidates(cell).size() < 2) {
            scene.blame({cell});
            return verdictOf(Judgement::NotBivalue,
                             say(Tr::tr("%1 has no choice left. Each of the four cells needs at "
                                        "least two candidates."),
                                 cell),
                             std::move(scene));
        }
    }
    return kept();
}

Verdict testHouses(Scene scene, const Figure& figure)
{
    if (!recognise(figure.technique, scene.position, figure.cells()).empty()) {
        return kept();
    }
    return verdictOf(
        Judgement::OtherPattern,
        say(sharedHouse(figure.cells())
                ? Tr::tr("All four cells see each other, so this is something simpler: a **naked "
                         "quad**.")
                : Tr::tr("A WXYZ-Wing lies in two houses that cross, and exactly one of its digits "
                         "could be used twice. These cells are not so.")),
        std::move(scene));
}

} // namespace

Verdict withFilling(Verdict verdict, const Position& position, const Figure& figure)
{
    const CellSet cells = figure.cells();
    const Fillings fillings(position, cells);
    for (const DigitSet suspects : {looseDigits(position, cells), position.candidates(cells)}) {
        for (const Digit digit : suspects) {
            if (const auto found = fillings.some(1, {digit, cells}); !found.empty()) {
                return verdict.append(
                    {fillingStage(sceneOf(position, figure), found.front(),
                                  say(Tr::tr("Filled without the %1"), digit),
                                  say(Tr::tr("**None is %1**. So these cells alone do not show "
                                             "that one of them is %1."),
                                      digit))});
            }
        }
    }
    return verdict;
}

Verdict testDigitCount(Scene scene, const Figure& figure)
{
    const Position position = scene.position;
    const Verdict verdict = countDigits(std::move(scene), figure.cells());
    return verdict.isRight() ? verdict : withFilling(verdict, position, figure);
}

Verdict testAllNeeded(Scene scene, const Figure& figure)
{
    const std::optional<CellSet> part = techniques::tightPartOf(scene.position, figure.cells());
    if (!part) {
        return kept();
    }
    scene.ring(*part, allDigits);
    return verdictOf(
        Judgement::OtherPattern,
        say(Tr::tr("%1 have only %2 between them, and this pattern has no such smaller part."),
            *part, scene.position.candidates(*part)),
        scene);
}

Verdict testLooseDigits(Scene scene, const Figure& figure)
{
    const DigitSet loose = looseDigits(scene.position, figure.cells());
    if (loose.size() <= 1) {
        return kept(say(
            Tr::tr(
                "Only %1 could be used twice. The cells with any other digit all see each other."),
            loose));
    }
    scene.ring(figure.cells(), loose, Tone::Strike);
    const Prose message =
        say(Tr::tr("Each of %1 could be used twice here, in cells that do not see each other. "
                   "With two such digits, either can stand in for the other, so neither is sure to "
                   "be used."),
            loose);
    return withFilling(verdictOf(Judgement::TwoLooseDigits, message, scene), scene.position,
                       figure);
}

DigitSet looseDigits(const Position& position, CellSet cells)
{
    DigitSet loose;
    for (const Digit digit : position.candidates(cells)) {
        const CellSet places = cells & position.cellsWith(digit);
        if (!sharedHouse(places)) {
            loose.insert(digit);
        }
    }
    return loose;
}

std::vector<Rule> rules()
{
    using enum Judgement;
    return {{NotBivalue, testSizes},
            {TooManyDigits, testDigitCount, say(Tr::tr("There are five different digits in all"))},
            {OtherPattern, testAllNeeded},
            {TwoLooseDigits, testLooseDigits, say(Tr::tr("Two digits could each be used twice"))},
            {OtherPattern, testHouses}};
}

} // namespace wings::wxyz_wing
