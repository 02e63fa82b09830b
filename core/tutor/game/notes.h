#pragma once

#include "diagnosis/diagnosis.h"
#include "formats/record.h"
#include "tutor/game/game.h"

namespace wings {

/// Marks that may have been meant as notes, and not as all that their cells can be.
struct NoteGuess {
    CellSet cells;
    /// Their shape leaves no doubt, so there is no need to ask.
    bool isSure = false;
};

/// Nothing unless the diagnosis blames the marks. The cells follow from the shape of the marks
/// alone, so they give nothing of the solution away.
std::optional<NoteGuess> guessNotes(const Game& game, const Diagnosis& diagnosis);

/// A puzzle as its owner wrote it: unmarked cells are blank, and corner marks are corner notes,
/// unless they are its only marks and list the candidates of the whole grid.
Snapshot asWritten(const PuzzleRecord& record);

} // namespace wings
