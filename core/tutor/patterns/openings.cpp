#include "tutor/patterns/openings.h"

#include "text/tr.h"
#include "tutor/explain/chain_scene.h"

namespace wings {
namespace {

Stage wingsStage(const Argument& argument)
{
    const Position& position = argument.position();
    const Cell pivot = argument.suppositions().cells().first();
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

Stages pivotOpening(const Argument& argument)
{
    Stage pivot = argument.splitStage(say(Tr::tr("Start at the {pivot}")));
    pivot.text.add(say(Tr::tr("The argument turns on this cell: it is called the **{pivot}**.")));
    return {pivot, wingsStage(argument)};
}

Stages chainOpening(const Argument& argument, const Prose& route)
{

    Stage whole{.kind = Stage::Kind::Wings,
                .title = say(Tr::tr("Trace the chain")),
                .text = route,
                .scene = argument.scene(),
                .teaser = say(Tr::tr("the chain"))};
    whole.text.addParagraph(say(Tr::tr("A solid line is an either-or: one side of it is true. A "
                                       "dashed line joins two that cannot both be.")));
    drawChain(whole.scene, argument.deduction().chain, argument.deduction().isRing());
    return {argument.splitStage(say(Tr::tr("Start at one end"))), whole};
}

Roles chainRoles(const std::vector<Cell>& route)
{
    const Role end{Role::Look::Wing, say(Tr::tr("end"))};
    Roles roles{{route.front(), end}, {route.back(), end}};
    int number = 0;
    for (const Cell cell : route) {
        if (!roles.contains(cell)) {
            roles[cell] = {Role::Look::Pivot, say(Tr::tr("step")), ++number};
        }
    }
    return roles;
}

} // namespace wings
