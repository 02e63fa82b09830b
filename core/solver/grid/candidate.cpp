#include "grid/candidate.h"

namespace wings {

DigitSet CandidateSet::digits() const
{
    DigitSet present;
    for (const Digit digit : allDigits) {
        if (!cellsWith(digit).empty()) {
            present.insert(digit);
        }
    }
    return present;
}

int CandidateSet::size() const
{
    int total = 0;
    for (const CellSet some : m_cells) {
        total += some.size();
    }
    return total;
}

std::vector<Candidate> CandidateSet::list() const
{
    std::vector<Candidate> candidates;
    for (const Cell cell : cells()) {
        for (const Digit digit : allDigits) {
            if (contains({cell, digit})) {
                candidates.push_back({cell, digit});
            }
        }
    }
    return candidates;
}

} // namespace wings
