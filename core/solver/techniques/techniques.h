#pragma once

#include "proof/proof.h"
#include "techniques/step_collector.h"

// What each technique's file gives the catalogue, whose header states the contracts.
namespace wings::techniques {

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
Finder findShortestChain, findGroupedChain, findSmallestNet;
Recogniser recogniseYWing, recogniseXyzWing, recogniseWWing, recogniseWxyzWing, recogniseXyChain;
Prover proveWWing, proveWxyzWing, proveGroupedChain, proveNet;

template <Technique Wing>
void findThreeLinks(const Position& position, StepCollector& found);
template <Technique Wing>
void recogniseThreeLinks(const Position& position, CellSet cells, StepCollector& found);
Finder findGroupedWWings, findWxyzRings;
Recogniser recogniseGroupedWWing, recogniseWxyzRing;
Prover proveGroupedWWing, proveBentSet;
Finder findVwxyzWings;
Recogniser recogniseVwxyzWing;

} // namespace wings::techniques
