#include "tutor/words/chain_opening.h"

#include "text/tr.h"
#include "tutor/words/pivot_opening.h"

namespace wings {

Stages chainOpening(const Argument& argument, const Prose& route)
{
    const std::vector<Candidate>& chain = argument.deduction().chain;
    const auto* byHouse = std::get_if<HouseSplit>(&argument.proof().split);
    Prose text =
        byHouse ? say(Tr::tr("%1 has only two places for its %2, so it must be in **%3**."),
                      byHouse->house, byHouse->digit, oneOf(CellSet{chain[0].cell, chain[1].cell}))
                : say(Tr::tr("%1 has only two candidates, so it must be **%2**."), chain[0].cell,
                      oneOf(DigitSet{chain[0].digit, chain[1].digit}));
    text.add(whyWeSplit());
    Stage start = splitStage(argument, say(Tr::tr("Start at one end")), text);
    if (byHouse) {
        start.scene.regions.push_back({byHouse->house.cells()});
    }

    Stage whole{.kind = Stage::Kind::Wings,
                .title = say(Tr::tr("Trace the chain")),
                .text = route,
                .scene = argument.sceneOfSplit(),
                .teaser = say(Tr::tr("the chain"))};
    for (std::size_t index = 1; index < chain.size(); ++index) {
        if (chain[index - 1].cell != chain[index].cell) {
            whole.scene.arrows.push_back({chain[index - 1], chain[index], Tone::Plain});
        }
    }
    whole.scene.ring({chain.back()});
    return {start, whole};
}

} // namespace wings
