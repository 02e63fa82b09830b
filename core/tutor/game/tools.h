#pragma once

#include "text/prose.h"
#include "tutor/game/game.h"

namespace wings {

/// What a digit does on a game's board.
enum class Tool { Enter, Mark, Note, Colour, Highlight };

/// Why a tool can do nothing with this digit in any of these cells, if so. With the Colour tool,
/// the digit is that of the mark to be coloured.
Prose obstacleTo(Tool tool, const Game& game, CellSet cells, Digit digit);

/// How many more times the digit must be placed.
int countLeft(const Position& position, Digit digit);

} // namespace wings
