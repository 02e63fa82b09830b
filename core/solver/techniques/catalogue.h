#pragma once

#include "proof/deduction.h"
#include "proof/proof.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace wings {

enum class Tier { Basic, Wing, Chain, Reveal };

/// Simplest first: the solving path takes the first that applies.
std::span<const Technique> allTechniques();
/// Its place in that list.
int rankOf(Technique technique);
inline bool isHarder(Technique one, Technique other)
{
    return rankOf(one) > rankOf(other);
}

/// Grouped chains and nets are of the chain tier.
Tier tierOf(Technique technique);
/// False for a chain or net that is called just that.
bool hasOwnName(const Deduction& deduction);
/// The name in commands, JSON and stored data, such as `y-wing`.
std::string_view idOf(Technique technique);
std::optional<Technique> techniqueWithId(std::string_view id);
/// Every wing, simplest first.
std::span<const Technique> wingTechniques();
/// The five that a beginner meets first.
std::span<const Technique> firstWings();
bool isFirstWing(Technique technique);

/// Every step of this technique that changes the position, each once. In the chain tier, a smallest
/// one only, and a GroupedChain only if no plain chain is as short; for Reveal, none.
std::vector<Deduction> findAll(Technique technique, const Position& position);
/// The first that findAll would give.
std::optional<Deduction> findFirst(Technique technique, const Position& position);
/// Every basic step, simplest kind first.
std::vector<Deduction> findBasics(const Position& position);
/// Only the five of firstWings(): each that strikes something, simplest kind first.
std::vector<Deduction> findWings(const Position& position);
/// The same, of all the wings.
std::vector<Deduction> findEveryWing(const Position& position);

/// The ways to read exactly these cells as this kind of wing, even if it strikes nothing. Those
/// that strike come first.
std::vector<Deduction> recognise(Technique technique, const Position& position, CellSet cells);

/// The argument for a wing or chain found in this position. The checker has accepted it: a proof
/// that fails is a fault in the solver, and throws std::logic_error.
Proof prove(const Position& position, const Deduction& deduction);
/// Whether prove() would succeed. A group counts on its house having a digit for each empty cell,
/// which a grid with no solution may not.
bool isProved(const Position& position, const Deduction& deduction);

} // namespace wings
