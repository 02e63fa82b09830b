#include "tutor/scene/highlight.h"

#include "text/tr.h"

#include <algorithm>

namespace wings {
namespace {

void addLinks(Scene& scene, Digit digit)
{
    std::vector<CellSet> pairs;
    for (const House house : allHouses) {
        const CellSet places = scene.position.cellsWith(digit) & house.cells();
        // Two cells can share a box as well as a line.
        if (places.hasTwo() && !places.intersects(scene.veiled) &&
            std::ranges::count(pairs, places) == 0) {
            pairs.push_back(places);
            scene.links.push_back({{places.first(), digit},
                                   {places.last(), digit},
                                   say(Tr::tr("The only two places for %1 in a house"), digit)});
        }
    }
}

} // namespace

Scene highlighted(Scene scene, const Highlight& highlight)
{
    const Position& position = scene.position;
    const CellSet free = allCells - scene.veiled - scene.involved();
    if (highlight.twoCandidateCells) {
        scene.shadePairs();
    }
    if (const std::optional<Digit> digit = highlight.digit) {
        scene.setRole(position.values().cellsWith(*digit) & free, {});
        CandidateSet lit = position.candidatesIn(free, {*digit});
        for (const auto& [candidate, colour] : scene.annotations.candidateColours) {
            lit.erase(candidate);
        }
        scene.ring(lit);
        scene.litNotes = {*digit};
        if (highlight.links) {
            addLinks(scene, *digit);
        }
    }
    return scene;
}

} // namespace wings
