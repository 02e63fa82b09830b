#include "tutor/explain/chain_scene.h"

#include "text/tr.h"

namespace wings {

Link linkBetween(const ChainNode& one, const ChainNode& other, const Prose& caption)
{
    const Candidate near = one.nearest(other.cells.first());
    return {near, other.nearest(near.cell), caption};
}

void drawChain(Scene& scene, std::span<const ChainNode> nodes)
{
    scene.links.clear();
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        scene.ring(nodes[at].candidates());
        if (nodes[at].isGroup()) {
            scene.regions.push_back({nodes[at].cells, Tone::Plain, say(Tr::tr("Group"))});
        }
        if (at > 0) {
            const bool isEitherOr = at % 2 == 1;
            scene.links.push_back(
                linkBetween(nodes[at - 1], nodes[at],
                            say(isEitherOr ? Tr::tr("Either-or") : Tr::tr("Not both"))));
            scene.links.back().isEitherOr = isEitherOr;
        }
    }
}

} // namespace wings
