#include "tutor/patterns/three_cells/failing_cases.h"

#include "text/tr.h"
#include "tutor/explain/proof_story.h"

#include <algorithm>

namespace wings {
namespace {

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

} // namespace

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

} // namespace wings
