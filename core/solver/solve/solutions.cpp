#include "solve/solutions.h"

#include "solve/search.h"

#include <utility>

namespace wings {

std::vector<Position> solutions(const Position& position, int most)
{
    std::vector<Position> found;
    if (most > 0) {
        forEachSolution(Bands(position), [&](const Bands& solved) {
            solved.copyTo(found.emplace_back(position));
            return std::cmp_less(found.size(), most);
        });
    }
    return found;
}

int countSolutions(const Position& position, int most)
{
    int count = 0;
    if (most > 0) {
        forEachSolution(Bands(position), [&](const Bands&) { return ++count < most; });
    }
    return count;
}

std::optional<Position> uniqueSolution(const Position& position)
{
    const std::vector<Position> found = solutions(position, 2);
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

} // namespace wings
