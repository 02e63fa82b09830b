#include "picture/reading/givens.h"

#include "diagnosis/diagnosis.h"
#include "solve/solutions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wings {
namespace {

/// A measure of a value's look, which in most apps is higher for a given.
struct Trait {
    float (*of)(const Look&);
    /// A smaller gap between two values is chance.
    float leastGap;
};

float brightness(const Look::Colour& colour)
{
    return 0.3F * colour[0] + 0.59F * colour[1] + 0.11F * colour[2];
}

float colourfulness(const Look::Colour& colour)
{
    return std::ranges::max(colour) - std::ranges::min(colour);
}

constexpr std::array<Trait, 6> traits{{
    {[](const Look& look) { return -colourfulness(look.ink); }, 16},
    {[](const Look& look) { return look.ink[0] - look.ink[2]; }, 16},
    {[](const Look& look) { return std::abs(brightness(look.ink) - 128); }, 16},
    {[](const Look& look) { return std::log(look.stroke + 0.001F); }, 0.06F},
    {[](const Look& look) { return -brightness(look.fill); }, 6},
    {[](const Look& look) { return look.fill[0] - look.fill[2]; }, 8},
}};

struct Partition {
    CellSet givens;
    double merit = 0;
};

/// Each way to cut the cells in two at a gap in the trait. The merit is the share of the trait's
/// variance that the cut explains, with a little more for having the givens on the usual side.
void addPartitions(const Trait& trait, CellSet valued, const SeenCells& cells,
                   std::vector<Partition>& partitions)
{
    const auto measure = [&](Cell cell) { return double{trait.of(cells[cell.index()].look)}; };
    std::vector<Cell> sorted(valued.begin(), valued.end());
    std::ranges::stable_sort(sorted, {}, measure);
    double mean = 0;
    double squares = 0;
    for (const Cell cell : sorted) {
        mean += measure(cell) / valued.size();
        squares += measure(cell) * measure(cell);
    }
    const double spread = squares - valued.size() * mean * mean;
    CellSet low;
    double shortfall = 0;
    for (std::size_t next = 1; next < sorted.size(); ++next) {
        low.insert(sorted[next - 1]);
        shortfall += mean - measure(sorted[next - 1]);
        const double explained =
            shortfall * shortfall * valued.size() / (low.size() * (valued - low).size()) / spread;
        if (measure(sorted[next]) - measure(sorted[next - 1]) >= trait.leastGap &&
            explained > 0.5) {
            // One highlighted cell is cut off cleanly too, so more entries count for more.
            partitions.push_back({valued - low, explained + 0.01 * low.size() + 0.3});
            partitions.push_back({low, explained + 0.01 * (valued - low).size()});
        }
    }
}

} // namespace

Position valuesIn(const Draft& draft, CellSet cells)
{
    Position position;
    for (const Cell cell : cells) {
        if (draft[cell].value) {
            position.give({cell, *draft[cell].value});
        }
    }
    return position;
}

CellSet guessEntries(const Draft& draft, const SeenCells& cells)
{
    const CellSet valued = valuesIn(draft, allCells).givens();
    CellSet printed;
    for (const Cell cell : valued) {
        if (!cells[cell.index()].isHandwritten()) {
            printed.insert(cell);
        }
    }
    std::vector<Partition> partitions;
    for (const Trait& trait : traits) {
        addPartitions(trait, printed, cells, partitions);
    }
    std::ranges::stable_sort(partitions, std::greater(), &Partition::merit);
    for (const Partition& partition : partitions) {
        const Position puzzle = valuesIn(draft, partition.givens);
        if (puzzle.givens().size() >= 17 && clashingCells(puzzle).empty() &&
            countSolutions(puzzle) == 1) {
            return valued - partition.givens;
        }
    }
    // With a given misread or hidden, no cut leaves one solution. Coloured ink is still a good
    // sign.
    partitions = {{printed, 0}};
    addPartitions(traits.front(), printed, cells, partitions);
    const Partition byInk = std::ranges::max(partitions, {}, &Partition::merit);
    printed = byInk.merit > 1.2 && byInk.givens.size() >= 17 ? byInk.givens : printed;
    return printed.size() >= 17 ? valued - printed : CellSet();
}

} // namespace wings
