#pragma once

#include "formats/record.h"
#include "formats/writer.h"
#include "tutor/game/game.h"

// A whole board, with its blank cells, notes and colours, on its way to and from text.
namespace wings {

/// A puzzle as its owner wrote it: unmarked cells are blank, and corner marks are corner notes,
/// unless they are its only marks and list the candidates of the whole grid.
Snapshot asWritten(const PuzzleRecord& record);

/// The library line keeps all of it, and other formats what they can.
QString writeBoard(const Snapshot& board, OutputFormat format);
/// A sentence on what that format cannot keep of this board. Empty if it keeps all.
QString whatIsLeftOut(const Snapshot& board, OutputFormat format);

} // namespace wings
