#include "tutor/scene/highlight.h"

namespace wings {

Scene highlighted(Scene scene, const Highlight& highlight)
{
    const Position& position = scene.position;
    const CellSet free = allCells - scene.veiled - scene.involved();
    if (highlight.twoCandidateCells) {
        scene.shadePairs();
    }
    if (const std::optional<Digit> digit = highlight.digit) {
        scene.setRole(position.values().cellsWith(*digit) & free, {});
        scene.ring(free, {*digit});
    }
    return scene;
}

} // namespace wings
