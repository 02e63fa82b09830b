#include "proof/proof.h"

#include "grid/position.h"

#include <algorithm>

namespace wings {

int sizeOf(const Proof& proof)
{
    std::size_t size = 0;
    for (const Case& each : proof.cases) {
        size += each.inferences.size();
    }
    return static_cast<int>(size);
}

bool hasContradiction(const Proof& proof)
{
    return std::ranges::any_of(proof.cases,
                               [](const Case& each) { return each.contradiction.has_value(); });
}

std::vector<Candidate> chainAlong(const Proof& proof)
{
    std::vector<Candidate> chain;
    if (proof.cases.size() != 2 || hasContradiction(proof)) {
        return {};
    }
    for (const Case& each : proof.cases) {
        std::ranges::reverse(chain);
        chain.push_back(each.supposed);
        for (const Inference& inference : each.inferences) {
            if (!inference.makesTrue() && !inference.cause()) {
                return {};
            }
            if (!proof.strikes.contains(inference.candidate)) {
                chain.push_back(inference.candidate);
            }
        }
    }
    const bool isJoined = std::ranges::adjacent_find(chain, [](Candidate a, Candidate b) {
                              return !clash(a, b);
                          }) == chain.end();
    return isJoined && chain.size() % 2 == 0 ? chain : std::vector<Candidate>();
}

CellSet cellsOf(const Proof& proof)
{
    CellSet cells;
    for (const Case& each : proof.cases) {
        cells |= each.suppositions().cells();
        for (const Inference& inference : each.inferences) {
            if (const auto* count = std::get_if<DigitsUsedUp>(&inference.reason)) {
                cells |= count->cells;
            } else if (!proof.strikes.contains(inference.candidate)) {
                cells.insert(inference.candidate.cell);
            }
        }
    }
    return cells;
}

} // namespace wings
