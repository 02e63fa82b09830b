#pragma once

#include "tutor/scene/scene.h"

namespace wings {

/// What the learner has asked to have picked out on the board.
struct Highlight {
    std::optional<Digit> digit;
    bool twoCandidateCells = false;

    bool isOn() const { return digit || twoCandidateCells; }
    /// Highlights this digit, or stops if it is the one highlighted.
    void toggle(Digit chosen) { digit = digit == chosen ? std::nullopt : std::optional(chosen); }
};

/// Adds a highlight. It never shows the candidates of a veiled cell, or covers a role or a mark.
Scene highlighted(Scene scene, const Highlight& highlight);

} // namespace wings
