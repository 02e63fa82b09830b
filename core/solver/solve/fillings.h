#pragma once

#include "grid/position.h"
#include "proof/deduction.h"
#include "proof/proof.h"

#include <optional>
#include <vector>

namespace wings {

/// What some cells prove, with no notion of a technique.
///
/// A filling gives each cell one of its candidates. No two clash, and a digit whose places in a
/// house are all among the cells is used there. The cells prove a strike if every filling rules it
/// out. A filling that does not is a witness against the strike.
class Fillings {
public:
    /// Cells that are filled already are left out.
    Fillings(const Position& position, CellSet cells);

    const Position& position() const { return m_position; }
    CellSet cells() const { return m_cells; }
    /// The digits that some house has no place for outside the cells.
    const std::vector<HouseSplit>& confined() const { return m_confined; }

    /// Up to `most` fillings that use none of the candidates `barred`.
    std::vector<CandidateSet> some(int most, const CandidateSet& barred = {}) const;
    std::optional<CandidateSet> witnessAgainst(Candidate strike) const;
    /// Every candidate that has no witness.
    CandidateSet provedStrikes() const;

private:
    /// Adds the fillings that begin with `chosen`. If there are none, it gives the chosen cells
    /// that are to blame; else all cells.
    CellSet extend(const Position& position, const CandidateSet& chosen, int most,
                   std::vector<CandidateSet>& found) const;
    /// The chosen cells that take a candidate from one of `cells`.
    CellSet narrowersOf(CellSet cells, const CandidateSet& chosen) const;

    Position m_position;
    CellSet m_cells;
    std::vector<HouseSplit> m_confined;
};

/// The checked proof with the fewest inferences that rules out a candidate by these cells alone.
/// It has a contradiction only if it must. None if it takes more than one split.
std::optional<Proof> smallestProof(const Fillings& fillings, Candidate strike);

/// The step that has the proof's cells and makes its strikes: the simplest technique that does,
/// or else the chain that the proof is. None if it has no name.
std::optional<Deduction> nameProof(const Position& position, const Proof& proof);

} // namespace wings
