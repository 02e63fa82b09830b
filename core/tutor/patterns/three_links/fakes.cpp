#include "proof/checker.h"
#include "techniques/three_links.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/three_links/three_links.h"

namespace wings::three_links {
namespace {

/// The fault that a shape can have in the step to this candidate.
std::optional<Judgement> faultPossibleAt(const ThreeLinkShape& shape, std::size_t at)
{
    const bool staysInCell = shape.staysInCell(at);
    if (at % 2 == 1) {
        return staysInCell ? Judgement::NotBivalue : Judgement::ThirdPlace;
    }
    return staysInCell ? std::nullopt : std::optional(Judgement::BrokenLink);
}

/// Whether the step fails, and only just.
bool isNearMiss(const Position& position, Candidate from, Candidate to, Judgement fault)
{
    if (fault == Judgement::BrokenLink) {
        return from != to && almostSee(from.cell, to.cell);
    }
    return optionsOf(position, nearestSplit(position, from, to)).size() == 3;
}

} // namespace

std::vector<Figure> fakes(const Position& position, Technique technique, Judgement fault)
{
    std::vector<Figure> found;
    for (const ThreeLinkShape& shape : shapesOf(technique)) {
        for (std::size_t at = 1; at < techniques::threeLinkLength; ++at) {
            const auto consider = [&](std::span<const ChainNode> chain) {
                if (seemsToStrike(position, chain) && !clash(chain.front(), chain.back()) &&
                    cellsOf(chain).size() == shape.cellCount() &&
                    !allSeeEachOther(cellsOf(chain)) &&
                    isNearMiss(position, chain[at - 1].candidate(), chain[at].candidate(), fault)) {
                    found.push_back(figureOf(technique, chain));
                }
            };
            if (faultPossibleAt(shape, at) == fault) {
                techniques::ChainLimits limits;
                limits.unchecked.set(at);
                techniques::forEachChain(position, shape.letters, limits, consider);
            }
        }
    }
    return found;
}

} // namespace wings::three_links
