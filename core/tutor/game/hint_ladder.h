#pragma once

#include "proof/deduction.h"
#include "tutor/game/game.h"
#include "tutor/scene/stage.h"

namespace wings {

/// Hints about one step. Each rung gives away more than the one before.
struct HintLadder {
    Deduction step;
    Stages rungs;
    /// Whether a staged argument comes after the last rung. If not, that rung tells the whole step.
    bool hasArgument = false;
    /// The label of the button that climbs a rung.
    Prose moreLabel;
};

struct Hints {
    /// About the simplest step. None if nothing can be deduced or revealed.
    std::optional<HintLadder> simplest;
    /// About a wing that is on the board although a simpler step is too.
    std::optional<HintLadder> wing;
};

/// The game's position must be sound. A single is hinted at without filling in blank cells.
Hints hintsFor(const Game& game);

} // namespace wings
