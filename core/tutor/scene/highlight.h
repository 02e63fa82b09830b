#pragma once

#include "tutor/scene/scene.h"

namespace wings {

/// What the learner has asked to have picked out on the board.
struct Highlight {
    std::optional<Digit> digit;
    bool twoCandidateCells = false;
    /// Whether the digit's two places in a house are joined by a line.
    bool links = false;

    bool isOn() const { return digit || twoCandidateCells; }
    /// Highlights this digit, or stops if it is the one highlighted.
    void toggle(Digit chosen) { digit = digit == chosen ? std::nullopt : std::optional(chosen); }
};

/// Adds a highlight. It never shows the candidates of a veiled cell, or covers a role, an emphasis
/// or a colour.
Scene highlighted(Scene scene, const Highlight& highlight);

} // namespace wings
