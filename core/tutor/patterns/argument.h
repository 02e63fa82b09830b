#pragma once

#include "tutor/explain/proof_story.h"
#include "tutor/patterns/pattern.h"

namespace wings {

/// A wing or chain: its checked proof, with its technique's own words.
class Argument : public ProofStory {
public:
    Argument(const Position& position, Deduction deduction);

    const Deduction& deduction() const { return m_deduction; }
    const Narrator& narrator() const { return narratorOf(m_deduction.technique); }
    Prose landingName() const { return narrator().landingName(*this); }
    Prose conclusion() const { return narrator().conclusion(*this); }
    /// Whether its strikes can be found from what its landings see.
    bool hasKillZone() const { return !narrator().zoneName(*this).isEmpty(); }
    /// The digit that lands, for the patterns that have one.
    Digit digit() const { return m_deduction.digits.first(); }

private:
    Deduction m_deduction;
};

} // namespace wings
