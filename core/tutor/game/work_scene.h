#pragma once

#include "tutor/game/game.h"
#include "tutor/scene/scene.h"

#include <optional>

namespace wings {

/// What the learner has asked to have picked out on the board.
struct Highlight {
    std::optional<Digit> digit;
    bool twoCandidateCells = false;

    bool isOn() const { return digit || twoCandidateCells; }
    /// Highlights this digit, or stops if it is the one highlighted.
    void toggle(Digit chosen) { digit = digit == chosen ? std::nullopt : std::optional(chosen); }
};

/// What is highlighted, and how to clear it. The highlight must be on.
Prose captionOf(const Highlight& highlight);

/// The board as the learner has written it, with equal digits in a house marked.
Scene workScene(const Game& game);

/// Adds a highlight. It never shows the candidates of a veiled cell, or covers a role or a mark.
Scene highlighted(Scene scene, const Highlight& highlight);

/// Marks the filled cells that see their own digit.
void markClashes(Scene& scene);

} // namespace wings
