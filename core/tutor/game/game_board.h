#pragma once

#include "text/prose.h"
#include "tutor/game/game.h"
#include "tutor/scene/scene.h"

#include <optional>

// The board of a game in play: how it is shown, and what each tool can do on it.
namespace wings {

/// What is highlighted, and how to clear it. The highlight must be on.
Prose captionOf(const Highlight& highlight, const Game& game);

/// The board as the learner has written it, with equal digits in a house marked.
Scene workScene(const Game& game);

/// Adds the learner's corner notes and colours, less any that belong to what has left the board.
Scene annotated(Scene scene, const Game& game);

/// Marks the filled cells that see their own digit.
void markClashes(Scene& scene);

/// What a digit does on a game's board.
enum class Tool { Enter, Mark, Note, Colour };

/// Why a tool can do nothing with this digit in any of these cells, if so. With the Colour tool,
/// the digit is that of the mark to be coloured.
Prose obstacleTo(Tool tool, const Game& game, CellSet cells, Digit digit);

/// How many more times the digit must be placed.
int countLeft(const Position& position, Digit digit);

} // namespace wings
