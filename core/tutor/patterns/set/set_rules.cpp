#include "techniques/bent_set.h"
#include "text/tr.h"
#include "tutor/explain/filling_stages.h"
#include "tutor/patterns/set/set_family.h"

#include <algorithm>

namespace wings::set_family {
namespace {

bool hasBody(Technique technique)
{
    return columnsOf<SetColumns>(technique).layout == SetColumns::Layout::StartAndBody;
}

/// The digits whose places among the cells do not all see each other.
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

// The rules.

/// Adds a stage that fills the cells without the digit that the learner may be counting on.
Feedback withFilling(Feedback feedback, const Position& position, const Figure& figure)
{
    const CellSet cells = figure.cells();
    const Fillings fillings(position, cells);
    for (const DigitSet suspects : {looseDigits(position, cells), position.candidates(cells)}) {
        for (const Digit digit : suspects) {
            if (const auto found = fillings.some(1, {digit, cells}); !found.empty()) {
                return feedback.append(
                    {fillingStage(sceneOf(position, figure), found.front(),
                                  say(Tr::tr("Filled without the %1"), digit),
                                  say(Tr::tr("**None is %1**. So these cells alone do not show "
                                             "that one of them is %1."),
                                      digit))});
            }
        }
    }
    return feedback;
}

Feedback testSizes(Scene scene, const Figure& figure)
{
    // The solver finds a set whose body has a single in it, so that must pass here.
    const int fewest = hasBody(figure.technique) ? 1 : 2;
    for (const Cell cell : figure.cells()) {
        if (scene.position.candidates(cell).size() < fewest) {
            scene.blame({cell});
            return feedbackOf(
                Verdict::NotBivalue,
                say(Tr::tr("%1 has no choice left. Each cell needs at least two candidates."),
                    cell),
                std::move(scene));
        }
    }
    return kept();
}

Feedback testBody(Scene scene, const Figure& figure)
{
    const Cell start = figure.pivot.front();
    const CellSet body = figure.wingCells();
    const bool isFlat = allSeeEachOther(figure.cells());
    if (allSeeEachOther(body) && !isFlat) {
        return kept();
    }
    return feedbackOf(Verdict::OtherPattern,
                      isFlat ? say(Tr::tr("All the cells are in %1. One of them must stand apart."),
                                   sharedHouse(figure.cells()).value())
                             : say(Tr::tr("All the cells but one must share a row, column or box. "
                                          "With %1 as the start, the rest do not: %2."),
                                   start, body),
                      std::move(scene));
}

Feedback testStart(Scene scene, const Figure& figure)
{
    const Cell start = figure.pivot.front();
    return scene.position.candidates(start).hasTwo() ? kept()
                                                     : wrongSize(std::move(scene), start, 2);
}

Feedback testDigitCount(Scene scene, const Figure& figure)
{
    const Position position = scene.position;
    const Feedback feedback = countDigits(std::move(scene), figure.cells());
    return feedback.isRight() ? feedback : withFilling(feedback, position, figure);
}

Feedback testAllNeeded(Scene scene, const Figure& figure)
{
    const std::optional<CellSet> part = techniques::tightPartOf(scene.position, figure.cells());
    if (!part) {
        return kept();
    }
    scene.ring(*part, allDigits);
    return feedbackOf(
        Verdict::OtherPattern,
        say(Tr::tr("%1 have only %2 between them, and this pattern has no such smaller part."),
            *part, scene.position.candidates(*part)),
        scene);
}

Feedback testLooseDigits(Scene scene, const Figure& figure)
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
    return withFilling(feedbackOf(Verdict::TwoLooseDigits, message, scene), scene.position, figure);
}

Feedback testClosed(Scene scene, const Figure& figure)
{
    const Position position = scene.position;
    const Cell start = figure.pivot.front();
    const DigitSet loose = looseDigits(position, figure.cells());
    if (loose.empty()) {
        return kept(say(Tr::tr("No digit could be used twice: %1 sees every %2 of the trio."),
                        start, position.candidates(start)));
    }
    const CellSet unseen = (figure.wingCells() & position.cellsWith(loose.first())) - peers(start);
    scene.ring(unseen | start, {loose.first()}, Tone::Strike);
    Prose message = say(Tr::tr("%1 does not see %2, so the %3 could be used twice, and another "
                               "digit left out. In a ring, no digit could."),
                        start, oneOf(unseen), loose.first());
    if (loose.hasOne()) {
        message.add(say(Tr::tr("These cells are a plain **WXYZ-Wing**, on the %1 alone."), loose));
    }
    return withFilling(feedbackOf(Verdict::NotARing, message, std::move(scene)), position, figure);
}

Feedback testOpen(Scene scene, const Figure& figure)
{
    if (!looseDigits(scene.position, figure.cells()).empty()) {
        return kept();
    }
    return feedbackOf(Verdict::OtherPattern,
                      say(Tr::tr("No digit could be used twice here. So these cells are something "
                                 "stronger: a [ring], in which every digit strikes.")),
                      std::move(scene));
}

Feedback testHouses(Scene scene, const Figure& figure)
{
    if (!recognise(figure.technique, scene.position, figure.cells()).empty()) {
        return kept();
    }
    return feedbackOf(
        Verdict::OtherPattern,
        say(sharedHouse(figure.cells())
                ? Tr::tr("All four cells see each other, so this is something simpler: a **naked "
                         "quad**.")
                : Tr::tr("A WXYZ-Wing lies in two houses that cross, and exactly one of its digits "
                         "could be used twice. These cells are not so.")),
        std::move(scene));
}

// The fakes. Each has a digit too many, or else a loose digit too many.

/// Whether each cell has a digit in common with another that it sees, as in any real WXYZ-Wing.
bool hangsTogether(const Position& position, CellSet cells)
{
    return std::ranges::all_of(cells, [&](Cell cell) {
        return position.candidates(cell).intersects(position.candidates(cells & peers(cell)));
    });
}

bool isFourCellFake(const Position& position, CellSet cells, Verdict fault)
{
    const bool hasFifthDigit = fault == Verdict::TooManyDigits;
    if (position.candidates(cells).size() != (hasFifthDigit ? 5 : 4)) {
        return false;
    }
    const DigitSet loose = looseDigits(position, cells);
    if (loose.size() != (hasFifthDigit ? 1 : 2) || techniques::tightPartOf(position, cells) ||
        !hangsTogether(position, cells)) {
        return false;
    }
    return std::ranges::any_of(loose, [&](Digit digit) {
        const CellSet holders = cells & position.cellsWith(digit);
        return holders.intersects(position.cellsOfSize(2)) &&
               hasTarget(position, cells, holders, {digit});
    });
}

/// Adds the fakes made of `hub` and three of `others`.
void addAround(std::vector<Figure>& fakes, Technique technique, const Position& position, Cell hub,
               CellSet others, Verdict fault)
{
    for (const Cell a : others) {
        for (const Cell b : others.after(a)) {
            for (const Cell c : others.after(b)) {
                if (const CellSet cells{hub, a, b, c}; isFourCellFake(position, cells, fault)) {
                    fakes.push_back({technique, {}, {cells.begin(), cells.end()}});
                }
            }
        }
    }
}

std::vector<Figure> fakesInTwoHouses(Technique technique, const Position& position, Verdict fault)
{
    const CellSet small =
        position.cellsOfSize(2) | position.cellsOfSize(3) | position.cellsOfSize(4);
    std::vector<Figure> found;
    for (const Cell hub : small) {
        for (const House house : housesOf(hub)) {
            for (const House crossing : housesOf(hub).after(house)) {
                const CellSet others = (small & (house.cells() | crossing.cells())) - hub;
                addAround(found, technique, position, hub, others, fault);
            }
        }
    }
    return found;
}

std::vector<Figure> fakesWithBody(Technique technique, const Position& position, Verdict broken)
{
    const auto& columns = columnsOf<SetColumns>(technique);
    const bool hasExtraDigit = broken == Verdict::TooManyDigits;
    std::vector<Figure> found;
    const auto consider = [&](techniques::BentSet set) {
        const DigitSet loose = techniques::looseDigitsOf(position, set);
        const auto seemsToStrike = [&](Digit digit) {
            return hasTarget(position, set.cells(), set.cells() & position.cellsWith(digit),
                             {digit});
        };
        if (loose.size() == columns.looseDigits + (hasExtraDigit ? 0 : 1) &&
            position.candidates(set.pair).intersects(
                position.candidates(set.body & peers(set.pair))) &&
            std::ranges::any_of(columns.looseDigits > 0 ? loose : position.candidates(set.body),
                                seemsToStrike) &&
            !techniques::tightPartOf(position, set.cells())) {
            found.push_back({technique, {set.pair}, {set.body.begin(), set.body.end()}});
        }
    };
    techniques::forEachBody(position, allCells, columns.size - 1,
                            columns.size + (hasExtraDigit ? 1 : 0), [&](CellSet body) {
                                for (const Cell start : startsFor(position, body)) {
                                    consider({start, body});
                                }
                            });
    return found;
}

} // namespace

std::vector<Rule> rulesOf(Technique technique)
{
    using enum Verdict;
    const auto& columns = columnsOf<SetColumns>(technique);
    std::vector<Rule> rules{{NotBivalue, testSizes}};
    if (hasBody(technique)) {
        rules.push_back({OtherPattern, testBody});
        rules.push_back({NotBivalue, testStart});
    }
    rules.push_back({TooManyDigits, testDigitCount,
                     say(Tr::tr("There are %1 different digits in all"), columns.size + 1)});
    rules.push_back({OtherPattern, testAllNeeded});
    if (columns.looseDigits == 0) {
        rules.push_back({NotARing, testClosed, say(Tr::tr("A digit could be used twice"))});
    } else {
        rules.push_back(
            {TwoLooseDigits, testLooseDigits, say(Tr::tr("Two digits could each be used twice"))});
        rules.push_back({OtherPattern, hasBody(technique) ? testOpen : testHouses});
    }
    return rules;
}

std::vector<Figure> fakesOf(Technique technique, const Position& position, Verdict broken)
{
    return hasBody(technique) ? fakesWithBody(technique, position, broken)
                              : fakesInTwoHouses(technique, position, broken);
}

} // namespace wings::set_family
