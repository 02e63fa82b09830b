#pragma once

#include "proof/deduction.h"
#include "tutor/game/game.h"
#include "tutor/scene/stage.h"

namespace wings {

/// Hints about one step. Each rung gives away more than the one before. The last tells the whole
/// step, unless it has an argument to follow.
struct HintLadder {
    Deduction step;
    Stages rungs;

    /// The label of the button that climbs a rung.
    Prose moreLabel;
};

struct Ladders {
    /// About the easiest step. None if nothing can be deduced or revealed.
    std::optional<HintLadder> simplest;
    /// About a wing that is on the board although a simpler step is too.
    std::optional<HintLadder> wing;
};

/// The game's position must be sound. A single is hinted at without filling in blank cells.
Ladders laddersFor(const Game& game);
/// About the step that stepAgainst() gave for this target.
HintLadder ladderAgainst(const Position& position, const Deduction& step, Candidate target);

} // namespace wings
