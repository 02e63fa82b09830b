#include "solve/fillings.h"

#include <algorithm>

namespace wings {

Fillings::Fillings(const Position& position, CellSet cells)
    : m_position(position), m_cells(cells & position.emptyCells())
{
    for (const House house : allHouses) {
        for (const Digit digit : position.candidates(house.cells() & m_cells)) {
            if (m_cells.containsAll(house.cells() & position.cellsWith(digit))) {
                m_confined.push_back({house, digit});
            }
        }
    }
}

void Fillings::extend(const Position& position, const CandidateSet& chosen, int most,
                      std::vector<CandidateSet>& found) const
{
    const auto hasNoPlace = [&](HouseSplit need) {
        return !need.house.cells().intersects(position.cellsWith(need.digit) |
                                              chosen.cellsWith(need.digit));
    };
    if (std::ssize(found) >= most || std::ranges::any_of(m_confined, hasNoPlace)) {
        return;
    }
    const CellSet left = m_cells & position.emptyCells();
    if (left.empty()) {
        found.push_back(chosen);
        return;
    }
    // Fewest candidates first, so that a chain of any length is followed without guessing.
    const Cell cell =
        std::ranges::min(left, {}, [&](Cell each) { return position.candidates(each).size(); });
    for (const Digit digit : position.candidates(cell)) {
        Position next = position;
        next.place({cell, digit});
        extend(next, chosen | CandidateSet{{cell, digit}}, most, found);
    }
}

std::vector<CandidateSet> Fillings::some(int most, const CandidateSet& barred) const
{
    Position start = m_position;
    start.strike(barred);
    std::vector<CandidateSet> found;
    extend(start, {}, most, found);
    return found;
}

std::optional<CandidateSet> Fillings::witnessAgainst(Candidate strike) const
{
    const std::vector<CandidateSet> found = some(1, rivalsOf(m_position, strike));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

CandidateSet Fillings::provedStrikes() const
{
    CandidateSet proved = m_position.candidatesIn(allCells);
    for (const Candidate strike : proved.list()) {
        // One witness speaks for every candidate that it spares, so most need no search.
        if (const auto witness = proved.contains(strike) ? witnessAgainst(strike) : std::nullopt) {
            CandidateSet ruledOut;
            for (const Candidate chosen : witness->list()) {
                ruledOut = ruledOut | rivalsOf(m_position, chosen);
            }
            proved = proved & ruledOut;
        }
    }
    return proved;
}

} // namespace wings
