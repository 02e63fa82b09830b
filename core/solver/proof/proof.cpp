#include "proof/proof.h"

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
