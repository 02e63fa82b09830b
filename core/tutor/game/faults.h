#pragma once

#include "formats/validation.h"
#include "tutor/game/game.h"
#include "tutor/scene/stage.h"

namespace wings {

/// Whether what the coach finds here can be trusted. Several solutions are no bar to that.
bool isSound(const Diagnosis& diagnosis);

/// Whether the fault may lie in the puzzle's clues, and not in the learner's work.
bool doubtsClues(const Position& position, const Diagnosis& diagnosis);

/// A few words for the button that makes the diagnosis's repair. They name one cell at most, as
/// two may not fit.
Prose repairLabel(const Position& position, const Diagnosis& diagnosis);

/// Marks the cells that the diagnosis points to. Those of a clash are left to markClashes().
void markSuspects(Scene& scene, const Diagnosis& diagnosis);

/// The diagnosis of the game's position, with its cells marked.
Stage faultStage(const Game& game, const Diagnosis& diagnosis);

} // namespace wings
