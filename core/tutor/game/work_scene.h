#pragma once

#include "tutor/game/game.h"
#include "tutor/scene/highlight.h"
#include "tutor/scene/scene.h"

#include <optional>

namespace wings {

/// What is highlighted, and how to clear it. The highlight must be on.
Prose captionOf(const Highlight& highlight, const Game& game);

/// The board as the learner has written it, with equal digits in a house marked.
Scene workScene(const Game& game);

/// Adds the learner's corner notes and colours, less any that belong to what has left the board.
Scene annotated(Scene scene, const Game& game);

/// Marks the filled cells that see their own digit.
void markClashes(Scene& scene);

} // namespace wings
