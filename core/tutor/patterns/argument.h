#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

/// A wing or chain: its checked proof, with its technique's own words.
class Argument : public ProofStory {
public:
    Argument(const Position& position, Deduction deduction);

    const Deduction& deduction() const { return m_deduction; }
    const Narrator& narrator() const { return narratorOf(m_deduction.technique); }
    Stages opening() const { return narrator().opening(*this); }
    Closing closing() const { return narrator().closing(*this); }
    Prose landingName() const { return closing().landingName; }
    Prose conclusion() const { return closing().conclusion; }
    /// Whether its strikes can be found from what its landings see.
    bool hasKillZone() const { return !closing().zoneName.isEmpty(); }
    /// The digit that lands, for the patterns that have one.
    Digit digit() const { return m_deduction.digits.first(); }

private:
    Deduction m_deduction;
};

// The stages that follow the cases, the same for every wing and chain.

/// Every case at once, and the reach of each place where the digit may land.
Stage eitherStage(const Argument& argument);
/// The kill zone, and the candidates that it takes.
Stage strikeStage(const Argument& argument);
/// The candidates gone, and any single that this leaves.
Stage resultStage(const Argument& argument);

/// Hatches the kill zone, and captions it.
void showZone(Scene& scene, const Argument& argument);

} // namespace wings
