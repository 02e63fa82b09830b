#pragma once

#include "diagnosis/diagnosis.h"
#include "tutor/game/game.h"
#include "tutor/scene/stage.h"

namespace wings {

/// Whether what the coach finds here can be trusted. Several solutions are no bar to that.
bool isSound(const Diagnosis& diagnosis);

/// Whether the fault may lie in the puzzle's clues, and not in the learner's work.
bool doubtsClues(const Position& position, const Diagnosis& diagnosis);

/// Whether the digits are sound, and only the marks rule every solution out.
bool blamesMarks(const Position& position, const Diagnosis& diagnosis);

/// What can be said and offered without pointing at any cell that was found by solving. Nothing if
/// the diagnosis itself holds only what is in plain sight.
std::optional<Diagnosis> withoutSpoilers(const Position& position, const Diagnosis& diagnosis);

/// A few words for the button that makes the diagnosis's repair. They name one cell at most, as
/// two may not fit.
Prose repairLabel(const Position& position, const Diagnosis& diagnosis);

/// Marks the cells that the diagnosis points to. Those of a clash are left to markClashes().
void markSuspects(Scene& scene, const Diagnosis& diagnosis);

/// The diagnosis of the game's position, with its cells marked.
Stage faultStage(const Game& game, const Diagnosis& diagnosis);

} // namespace wings
