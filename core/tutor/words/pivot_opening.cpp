#include "tutor/words/pivot_opening.h"

#include "formats/tr.h"

namespace wings {
namespace {

Stage pivotStage(const Argument& argument)
{
    const Cell pivot = argument.deduction().pivot.first();
    const DigitSet digits = argument.position().candidates(pivot);
    Prose text = say(Tr::tr("%1 has only %2 candidates, so it must be **%3**."), pivot,
                     digits.size(), oneOf(digits));
    text.addParagraph(
        say(Tr::tr("We cannot tell which, so we will try each in turn. The argument turns on this "
                   "cell: it is called the **{pivot}**.")));
    return splitStage(argument, say(Tr::tr("Start at the {pivot}")), text);
}

Stage wingsStage(const Argument& argument)
{
    const Position& position = argument.position();
    const Cell pivot = argument.deduction().pivot.first();
    const Digit z = argument.digit();
    const int count = argument.deduction().wings.size();
    Stage stage{.kind = Stage::Kind::Wings,
                .title = say(Tr::tr("Find its %1 {wings}"), count),
                .text = say(Tr::tr("Cells in the same row, column or box **see** each other. The "
                                   "{pivot} sees %1 two-candidate cells, its **{wings}**."),
                            count),
                .scene = argument.sceneOfSplit(),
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
        links.add(say(Tr::tr("%1, in %2, shares its %3."), wing, house, shared));
        stage.scene.regions.push_back({house.cells(), story.tone()});
        stage.scene.marks.push_back({{wing, shared}, Mark::Style::Ringed, story.tone()});
    }
    links.add(say(count == 2 ? Tr::tr("Both {wings} also have **%1**.")
                             : Tr::tr("All the {wings} also have **%1**."),
                  z));
    if (position.has({pivot, z})) {
        links.add(say(Tr::tr("So does the {pivot} itself.")));
    }
    stage.text.addParagraph(links);
    stage.scene.mark(argument.deduction().wings, {z}, Mark::Style::Ringed, Tone::Plain);
    return stage;
}

} // namespace

Stage splitStage(const Argument& argument, const Prose& title, const Prose& text)
{
    Stage stage{
        .kind = Stage::Kind::Pivot, .title = title, .text = text, .scene = argument.sceneOfSplit()};
    CellSet split;
    for (const Mark& mark : stage.scene.marks) {
        split.insert(mark.candidate.cell);
    }
    std::erase_if(stage.scene.roles, [&](const auto& role) { return !split.contains(role.first); });
    return stage;
}

Stages pivotOpening(const Argument& argument)
{
    return {pivotStage(argument), wingsStage(argument)};
}

} // namespace wings
