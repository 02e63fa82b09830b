#pragma once

#include "tutor/scene/scene.h"

namespace wings {

/// "Is this a wing?": the cells and the strikes that the learner has picked so far.
struct Guess {
    CellSet cells;
    CandidateSet strikes;

    /// Filled cells and absent candidates cannot be picked.
    void toggle(const Position& position, Cell cell);
    void toggle(const Position& position, Candidate strike);

    /// No wing has fewer than three cells.
    bool canBeJudged() const { return cells.size() >= 3; }
    Prose summary() const;
    Scene scene(const Position& position) const;
};

} // namespace wings
