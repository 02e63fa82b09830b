#pragma once

#include "tutor/scene/scene.h"

namespace wings {

/// Where a corner note is drawn, as the candidate whose place it takes. In a cell without marks
/// the notes fill the corners in order. Among marks, each keeps to the place of its own digit.
Candidate placeOfNote(const Scene& scene, Candidate note);
/// The note that is drawn in this place, if any.
std::optional<Candidate> noteAt(const Scene& scene, Candidate place);

/// Veils a diagram's blank cells, but for those that the scene has filled, struck from or given a
/// role in a pattern.
Scene withBlanks(Scene scene, CellSet blank);

} // namespace wings
