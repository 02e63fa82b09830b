#pragma once

#include "proof/deduction.h"
#include "tutor/explain/judgement.h"
#include "tutor/scene/stage.h"

namespace wings {

/// "These cells are this kind of wing, and it strikes these." With no strikes, the cells alone
/// are judged. The cells play the parts that they do in a Deduction; a chain's are in order.
struct Claim {
    Technique technique = Technique::YWing;
    std::vector<Cell> pivot;
    std::vector<Cell> wings;
    CandidateSet strikes;

    CellSet cells() const { return CellSet::of(pivot) | CellSet::of(wings); }
    bool operator==(const Claim&) const = default;
};

struct Verdict {
    Judgement judgement = Judgement::Correct;
    /// A sentence or two that can stand alone.
    Prose message;
    /// What shows it on the board; never empty. The first stage goes with the message, and if the
    /// claim is correct the whole argument follows.
    Stages stages;
    /// The wing, where the cells are one.
    std::optional<Deduction> wing;
};

/// Why the claim cannot be judged: a cell named twice, or too few or many for its technique.
std::optional<Prose> shapeError(const Claim& claim);

/// The claim must have no misfit. Of several faults, gives the one that teaches most.
Verdict judge(const Position& position, const Claim& claim);

/// Judges strikes made with a wing or chain that is known to be there.
Verdict judgeStrikes(const Position& position, const Deduction& wing, const CandidateSet& strikes);

/// "Is this a wing?": works out the technique and each cell's part from cells in no order.
Verdict judgeCells(const Position& position, CellSet cells, const CandidateSet& strikes = {});

/// The same, when the technique is given.
Verdict judgeCellsAs(Technique technique, const Position& position, CellSet cells,
                     const CandidateSet& strikes = {});

} // namespace wings
