#pragma once

#include "diagnosis/diagnosis.h"
#include "tutor/game/game.h"
#include "tutor/scene/stage.h"

// What is wrong with a game, and how much of that to tell. Marks that rule out every solution may
// be no fault at all, but notes that were taken for candidates.
namespace wings {

/// Whether what the coach finds here can be trusted. Several solutions are no bar to that.
bool isSound(const Diagnosis& diagnosis);

/// Whether the fault may lie in the puzzle's clues, and not in the learner's work.
bool doubtsClues(const Position& position, const Diagnosis& diagnosis);

/// Whether the digits are sound, and only the marks rule every solution out.
bool blamesMarks(const Position& position, const Diagnosis& diagnosis);

/// The diagnosis without the cells that only the solution could point to. Nothing if it gives
/// nothing away as it is.
std::optional<Diagnosis> withoutSpoilers(const Position& position, const Diagnosis& diagnosis);

/// A few words for the button that makes the diagnosis's repair. They name one cell at most, as
/// two may not fit.
Prose repairLabel(const Position& position, const Diagnosis& diagnosis);

/// Marks the cells that the diagnosis points to. Those of a clash are left to markClashes().
void markSuspects(Scene& scene, const Diagnosis& diagnosis);

/// The diagnosis of the game's position, with its cells marked.
Stage faultStage(const Game& game, const Diagnosis& diagnosis);

/// Marks that may have been meant as notes, and not as all that their cells can be.
struct NoteGuess {
    CellSet cells;
    /// Their shape leaves no doubt, so there is no need to ask.
    bool isSure = false;
};

/// Nothing unless the diagnosis blames the marks. The cells follow from the shape of the marks
/// alone, so they give nothing of the solution away.
std::optional<NoteGuess> guessNotes(const Game& game, const Diagnosis& diagnosis);

/// Whether the marks of these cells plainly cannot be all their candidates, as when two cells of a
/// box each have only a 5.
bool cannotBeCandidates(const Position& position, CellSet cells);

} // namespace wings
