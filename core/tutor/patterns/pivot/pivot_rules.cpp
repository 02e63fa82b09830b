#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/pivot/pivot_family.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>
#include <cstdlib>

namespace wings::pivot_family {
namespace {

// The cases of a false wing.

constexpr int mostBranches = 4;

bool forcesNothing(const CaseStory& story)
{
    return story.truths().size() == 1;
}

bool agreeOnADigit(const std::vector<CaseStory>& stories)
{
    DigitSet common = allDigits;
    for (const CaseStory& story : stories) {
        DigitSet forced;
        for (const Candidate truth : story.truths()) {
            forced.insert(truth.digit);
        }
        common &= forced;
    }
    return !common.empty();
}

Prose escapeText(const Position& position, const CaseStory& story, CellSet wings)
{
    const auto [pivot, digit] = story.supposed();
    Prose text;
    for (const Cell wing : wings) {
        const DigitSet digits = position.candidates(wing);
        if (!digits.contains(digit)) {
            text.add(say(Tr::tr("%1 has no %2 to lose."), wing, digit));
        } else if (!sees(wing, pivot)) {
            text.add(say(Tr::tr("%1 does not see it, and keeps its %2."), wing, digit));
        } else {
            text.add(say(Tr::tr("%1 can still be %2."), wing, oneOf(digits - digit)));
        }
    }
    return text.addParagraph(say(Tr::tr("So in this case **neither {wing} is forced**. One case "
                                        "that escapes spoils the argument.")));
}

std::vector<Fork::Line> outcomeLines(const CaseStory& story)
{
    const std::vector<Candidate> truths = story.truths();
    std::vector<Fork::Line> lines = story.lines();
    if (forcesNothing(story)) {
        lines.push_back({say(Tr::tr("neither {wing} is forced")), Fork::Line::Weight::Strong});
    } else if (truths.size() > 2) {
        // Both follow from the pivot, and a list would read as if one forced the other.
        lines = {{valuesText(std::span(truths).subspan(1)), Fork::Line::Weight::Strong}};
    }
    return lines;
}

Fork failedFork(const Position& position, Cell pivot, const std::vector<CaseStory>& stories,
                int casesShown)
{
    Fork fork = openFork(position, CellSplit{pivot}, stories);
    for (int index = 0; index < casesShown; ++index) {
        fork.branches[index].lines = outcomeLines(stories[index]);
    }
    if (casesShown == std::ssize(stories)) {
        fork.conclusion = say(Tr::tr("The cases do not agree"));
    }
    return fork;
}

/// Plays the cases of a false wing's pivot: the one that forces nothing or, if each forces
/// something, all of them. Gives none where a cell has too few candidates to follow, or where
/// the cases do agree, as they can in a pattern of another name.
Stages failingCases(const Scene& scene, Cell pivot, CellSet wings)
{
    const Position& position = scene.position;
    if (std::ranges::any_of(wings | pivot,
                            [&](Cell cell) { return position.candidates(cell).size() < 2; })) {
        return {};
    }
    std::vector<CaseStory> stories;
    for (const Digit digit : position.candidates(pivot)) {
        stories.emplace_back(Candidate{pivot, digit},
                             directEffects(position, {pivot, digit}, wings),
                             toneOfCase(static_cast<int>(stories.size())));
    }
    const int count = static_cast<int>(stories.size());

    // The clearest escape is a digit that the fewest wings have.
    const CaseStory& escape = *std::ranges::min_element(stories, {}, [&](const CaseStory& story) {
        return std::pair(!forcesNothing(story),
                         (position.cellsWith(story.supposed().digit) & wings).size());
    });
    if (forcesNothing(escape)) {
        Stage stage = escape.stage(scene, escapeText(position, escape, wings));
        if (count <= mostBranches) {
            stage.fork = failedFork(position, pivot, stories, count);
        }
        return {stage};
    }
    if (agreeOnADigit(stories)) {
        return {};
    }
    Stages stages;
    for (int index = 0; index < count; ++index) {
        const Prose lack = say(Tr::tr("The cases end on **different digits**, so no one digit is "
                                      "sure to land in a {wing}."));
        stages.push_back(stories[index].stage(scene, index + 1 == count ? lack : Prose()));
        stages.back().fork = failedFork(position, pivot, stories, index + 1);
    }
    return stages;
}

// The rules.

std::optional<Deduction> wingOn(Technique technique, const Position& position, const Figure& figure)
{
    const std::vector<Deduction> found = recognise(technique, position, figure.cells());
    return found.empty() ? std::nullopt : std::optional(found.front());
}

/// Feedback that goes on to the argument of the wing that the cells really are.
Feedback leadingTo(const Deduction& wing, Verdict verdict, const Prose& message, const Scene& scene)
{
    return feedbackOf(verdict, message, scene)
        .append(walkthrough(scene.position, wing), say(Tr::tr("the real %1"), Prose(nameOf(wing))));
}

/// Adds the cases of the pivot that show a broken rule to matter.
Feedback withCases(Feedback feedback, const Figure& figure)
{
    if (!feedback.isRight()) {
        feedback.append(failingCases(sceneOf(feedback.stages.front().scene.position, figure),
                                     figure.pivot.front(), figure.wingCells()));
    }
    return feedback;
}

Feedback testSizes(Scene scene, const Figure& figure)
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

Feedback testSight(Scene scene, const Figure& figure)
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
    return withCases(feedbackOf(Verdict::WingUnseen, message, std::move(scene)), figure);
}

Feedback testThirdDigit(Scene scene, const Figure& figure)
{
    const Cell pivot = figure.pivot.front();
    const DigitSet pair = scene.position.candidates(pivot);
    for (const Cell wing : figure.wingCells()) {
        if (scene.position.candidates(wing) == pair) {
            scene.ring({pivot, wing}, pair, Tone::Strike);
            return feedbackOf(
                Verdict::NoThirdDigit,
                say(Tr::tr("%1 and %2 are the same pair, %3. That is a naked pair. A {wing} "
                           "shares just one digit with the {pivot}, and brings a third."),
                    pivot, wing, pair),
                std::move(scene));
        }
    }
    return kept(say(Tr::tr("The {pivot} has %1, and neither {wing} has exactly those."), pair));
}

Feedback testSharedDigits(Scene scene, const Figure& figure)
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
    return withCases(feedbackOf(Verdict::SamePivotDigit, message, std::move(scene)), figure);
}

Feedback testDigitCount(Scene scene, const Figure& figure)
{
    return withCases(countDigits(std::move(scene), figure.cells()), figure);
}

Feedback testBend(Scene scene, const Figure& figure)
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
    return feedbackOf(Verdict::NakedTriple,
                      say(Tr::tr("All three cells are in %1, so this is something simpler: a "
                                 "**naked triple**. They use up %2, and no other cell in %1 can "
                                 "have any of the three."),
                          *house, digits),
                      std::move(scene));
}

/// This and the next two find the cells to be a real wing, with another pivot or of another size.
Feedback testPivot(Scene scene, const Figure& figure)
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
        *wing, Verdict::WrongPivot,
        say(Tr::tr("These are the right three cells, but the {pivot} is **%1**: it is the one that "
                   "sees both others. %2 does not see %3."),
            wing->pivot, figure.pivotCells(), wing->wings - figure.pivotCells()),
        scene);
}

Feedback testPivotNotFull(Scene scene, const Figure& figure)
{
    const std::optional<Deduction> wing =
        wingOn(columnsOf<PivotColumns>(figure.technique).sibling, scene.position, figure);
    if (!wing || wing->pivot != figure.pivotCells()) {
        return kept();
    }
    showZone(scene, Argument(scene.position, *wing));
    scene.ring(wing->pivot, wing->digits, Tone::Strike);
    return leadingTo(
        *wing, Verdict::PivotHasThirdDigit,
        say(Tr::tr("The {pivot} %1 has a third candidate, %2, so this is no Y-Wing. It is a real "
                   "pattern, though: an **XYZ-Wing**. Its kill zone is smaller, because a cell "
                   "must see the {pivot} as well as both {wings}."),
            wing->pivot, wing->digits),
        scene);
}

Feedback testPivotFull(Scene scene, const Figure& figure)
{
    const std::optional<Deduction> wing =
        wingOn(columnsOf<PivotColumns>(figure.technique).sibling, scene.position, figure);
    if (!wing) {
        return kept();
    }
    scene = patternScene(scene.position, *wing);
    return leadingTo(*wing, Verdict::OtherPattern,
                     say(Tr::tr("All three cells have just two candidates, so this is a plain "
                                "**Y-Wing**, with %1 as its {pivot}."),
                         wing->pivot),
                     scene);
}

// The fakes.

/// What is wrong with the digits alone, if it is one thing. Only wing `b` may be at fault.
std::optional<Verdict> digitFault(DigitSet pivot, DigitSet a, DigitSet b)
{
    const int digits = (pivot | a | b).size();
    if (a == pivot || (a & pivot).size() != pivot.size() - 1) {
        return std::nullopt;
    }
    if (digits == 4 && b.hasTwo() && (b & pivot).hasOne() && (b & pivot) != (a & pivot)) {
        return Verdict::TooManyDigits;
    }
    if (digits != 3) {
        return std::nullopt;
    }
    if (!b.hasTwo()) {
        return Verdict::NotBivalue;
    }
    if (b == a) {
        return Verdict::SamePivotDigit;
    }
    return b == pivot ? Verdict::NoThirdDigit : Verdict::Correct;
}

/// The same for where the cells lie. The pivot sees `a`.
std::optional<Verdict> placeFault(Cell pivot, Cell a, Cell b)
{
    if (sees(pivot, b)) {
        return sees(a, b) ? Verdict::NakedTriple : Verdict::Correct;
    }
    return almostSee(pivot, b) && !sees(a, b) ? std::optional(Verdict::WingUnseen) : std::nullopt;
}

bool hasOnly(Verdict fault, const Position& position, Cell pivot, Cell a, Cell b)
{
    const auto digits =
        digitFault(position.candidates(pivot), position.candidates(a), position.candidates(b));
    const auto places = placeFault(pivot, a, b);
    return (digits == fault && places == Verdict::Correct) ||
           (places == fault && digits == Verdict::Correct);
}

bool wouldStrike(const Position& position, Cell pivot, Cell a, Cell b)
{
    const DigitSet own = position.candidates(pivot);
    const CellSet cells{pivot, a, b};
    return own.hasTwo() ? hasTarget(position, cells, {a, b}, position.candidates(a) - own)
                        : hasTarget(position, cells, cells, position.candidates(a));
}

Figure figureAround(Technique technique, Cell pivot, CellSet wings)
{
    return {technique, {pivot}, {wings.first(), wings.last()}};
}

/// Real wings, shown with the wrong pivot or under the wrong name.
std::vector<Figure> mislabelled(const Position& position, Verdict fault, Technique shown)
{
    std::vector<Figure> fakes;
    const bool movesPivot = fault == Verdict::WrongPivot;
    for (const Deduction& wing :
         findAll(movesPivot ? shown : columnsOf<PivotColumns>(shown).sibling, position)) {
        for (const Cell pivot : movesPivot ? wing.wings : wing.pivot) {
            fakes.push_back(figureAround(shown, pivot, wing.cells - pivot));
        }
    }
    return fakes;
}

} // namespace

std::vector<Rule> rulesOf(Technique technique)
{
    using enum Verdict;
    using enum Rule::Otherwise;
    const auto& columns = columnsOf<PivotColumns>(technique);
    const bool isPair = columns.pivotSize == 2;
    const Rule rightPivot{
        .broken = WrongPivot, .test = testPivot, .hasFakes = isPair, .otherwise = Misread};
    const Rule notFull{.broken = PivotHasThirdDigit,
                       .test = testPivotNotFull,
                       .hasFakes = true,
                       .otherwise = LaterWing};
    const Rule full{.broken = OtherPattern, .test = testPivotFull};
    return {isPair ? rightPivot : full,
            isPair ? notFull : rightPivot,
            {NotBivalue, testSizes, say(Tr::tr(columns.tooFull))},
            {WingUnseen, testSight, say(Tr::tr("A {wing} does not see the {pivot}"))},
            {NoThirdDigit, testThirdDigit,
             isPair ? say(Tr::tr("A {wing} is the same pair as the {pivot}")) : Prose()},
            {SamePivotDigit, testSharedDigits, say(Tr::tr("The two {wings} are the same pair"))},
            {TooManyDigits, testDigitCount, say(Tr::tr("There are four different digits in all"))},
            {.broken = NakedTriple,
             .test = testBend,
             .reason = say(Tr::tr("All are in one row, column or box")),
             .otherwise = Misread}};
}

std::vector<Figure> fakesOf(Technique technique, const Position& position, Verdict broken)
{
    if (isMisnaming(broken)) {
        return mislabelled(position, broken, technique);
    }
    const CellSet pairs = position.cellsOfSize(2);
    const CellSet triples = position.cellsOfSize(3);
    std::vector<Figure> found;
    for (const Cell pivot : position.cellsOfSize(pivotSizeOf(technique))) {
        for (const Cell a : (pairs & peers(pivot))) {
            for (const Cell b : (pairs | triples) - pivot - a) {
                // A naked triple has done its striking before any wing is looked for.
                if (hasOnly(broken, position, pivot, a, b) &&
                    (broken == Verdict::NakedTriple || wouldStrike(position, pivot, a, b))) {
                    found.push_back(figureAround(technique, pivot, {a, b}));
                }
            }
        }
    }
    return found;
}

} // namespace wings::pivot_family
