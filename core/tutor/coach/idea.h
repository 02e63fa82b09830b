#pragma once

#include "tutor/coach/advice.h"

// "I see something": cells, a candidate or a chain of the learner's, from the first pick to the
// verdict. Each pick gives a new Idea, and the advice follows from that alone.
namespace wings {

/// An empty idea of this kind.
Idea ideaOf(Idea::Kind kind);
/// Cells that were selected beforehand. A wing is judged as soon as it is whole.
Idea ideaOf(const Position& position, CellSet cells);
/// The advice's idea after one more click: on a cell, or on a candidate or a placed digit.
Idea withPick(const Position& position, Idea idea, Cell picked);
Idea withPick(const Position& position, Idea idea, Candidate picked);

/// What to say of an idea. Once cells and their strikes are right, it is the step to take instead.
/// Of a candidate that is handed in, it says only that there is no proof.
std::variant<Advice, TakeStep> replyTo(const Game& game, const Idea& idea);

} // namespace wings
