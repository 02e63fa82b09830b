#pragma once

#include "proof/proof.h"
#include "techniques/findings.h"

// What each technique's file gives the catalogue, whose header states the contracts.
namespace wings::techniques {

using Finder = void(const Position& position, Findings& found);
using Recogniser = void(const Position& position, CellSet cells, Findings& found);
using Prover = Proof(const Position& position, const Deduction& deduction);

Finder findNakedSingles, findHiddenSingles;
Finder findPointing, findClaiming;
template <int Size>
void findNakedSubsets(const Position& position, Findings& found);
template <int Size>
void findHiddenSubsets(const Position& position, Findings& found);
template <int Size>
void findFish(const Position& position, Findings& found);

Finder findYWings, findXyzWings, findWWings, findWxyzWings, findXyChains, findShortestChain;
Recogniser recogniseYWing, recogniseXyzWing, recogniseWWing, recogniseWxyzWing, recogniseXyChain;
Prover proveWWing, proveWxyzWing;

} // namespace wings::techniques
