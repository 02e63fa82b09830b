#pragma once

#include "proof/deduction.h"

#include <limits>
#include <optional>
#include <utility>
#include <vector>

// What each technique's file gives the catalogue, whose header states the contracts.

namespace wings::techniques {

/// Where a finder puts its steps. It may stop looking once there are enough.
class StepCollector {
public:
    enum class Wanted { First, All };

    explicit StepCollector(Wanted wanted) : m_wanted(wanted) {}

    void add(Deduction&& deduction)
    {
        if (!enough()) {
            m_found.push_back(std::move(deduction));
        }
    }
    bool enough() const { return m_wanted == Wanted::First && !m_found.empty(); }
    std::vector<Deduction> take() { return std::move(m_found); }

private:
    Wanted m_wanted;
    std::vector<Deduction> m_found;
};

using Finder = void(const Position& position, StepCollector& found);
using Recogniser = void(const Position& position, CellSet cells, StepCollector& found);
using Prover = Proof(const Position& position, const Deduction& deduction);

Finder findNakedSingles, findHiddenSingles;
Finder findPointing, findClaiming;
template <int Size>
void findNakedSubsets(const Position& position, StepCollector& found);
template <int Size>
void findHiddenSubsets(const Position& position, StepCollector& found);
template <int Size>
void findFish(const Position& position, StepCollector& found);

Finder findYWings, findXyzWings, findWWings, findWxyzWings, findXyChains;
Recogniser recogniseYWing, recogniseXyzWing, recogniseWWing, recogniseWxyzWing, recogniseXyChain;
Prover proveWWing, proveWxyzWing;

template <Technique Wing>
void findThreeLinks(const Position& position, StepCollector& found);
template <Technique Wing>
void recogniseThreeLinks(const Position& position, CellSet cells, StepCollector& found);
Finder findGroupedWWings, findWxyzRings, findVwxyzWings;
Recogniser recogniseGroupedWWing, recogniseWxyzRing, recogniseVwxyzWing;
Prover proveGroupedWWing, proveBentSet;

Finder findShortestChain, findGroupedChain, findSmallestNet;
Prover proveNet;
/// The smallest net that strikes one of the targets, if it has no more than `mostInferences`.
std::optional<Deduction> smallestNet(const Position& position, const CandidateSet& targets,
                                     int mostInferences = std::numeric_limits<int>::max());

} // namespace wings::techniques
