#include "tutor/words/pivot_opening.h"

#include "text/tr.h"

namespace wings {
namespace {

Stage pivotStage(const Argument& argument)
{
    const Cell pivot = argument.splitCells().first();
    const DigitSet digits = argument.position().candidates(pivot);
    Prose text = say(Tr::tr("%1 has only %2 [candidates](candidate), so it must be **%3**."), pivot,
                     digits.size(), oneOf(digits));
    text.addParagraph(whyWeSplit())
        .add(say(Tr::tr("The argument turns on this cell: it is called the **{pivot}**.")));
    return splitStage(argument, say(Tr::tr("Start at the {pivot}")), text);
}

Stage wingsStage(const Argument& argument)
{
    const Position& position = argument.position();
    const Cell pivot = argument.splitCells().first();
    const Digit z = argument.digit();
    const CellSet wings = argument.deduction().cells - pivot;
    const int count = wings.size();
    Stage stage{
        .kind = Stage::Kind::Wings,
        .title = say(Tr::tr("Find its %1 {wings}"), count),
        .text =
            say(Tr::tr("Cells in the same row, column or box **see** each other. The **{wings}** "
                       "are %1 cells that see the {pivot}, with two candidates each."),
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
        links.addLine(say(Tr::tr("%1 shares the {pivot}'s %3, in %2."), wing, house, shared));
        stage.scene.regions.push_back({house.cells(), story.tone()});
        stage.scene.ring({{wing, shared}}, story.tone());
    }
    links.addLine(say(count == 2 ? Tr::tr("Both {wings} also have **%1**.")
                                 : Tr::tr("All the {wings} also have **%1**."),
                      z));
    if (position.has({pivot, z})) {
        links.add(say(Tr::tr("So does the {pivot} itself.")));
    }
    stage.text.addParagraph(links);
    stage.scene.ring(wings, {z});
    return stage;
}

} // namespace

Prose whyWeSplit()
{
    return say(Tr::tr("We cannot tell which, so we will try each in turn."));
}

Stage splitStage(const Argument& argument, const Prose& title, const Prose& text)
{
    Stage stage{
        .kind = Stage::Kind::Pivot, .title = title, .text = text, .scene = argument.sceneOfSplit()};
    std::erase_if(stage.scene.roles,
                  [&](const auto& role) { return !argument.splitCells().contains(role.first); });
    return stage;
}

Stages pivotOpening(const Argument& argument)
{
    return {pivotStage(argument), wingsStage(argument)};
}

} // namespace wings
