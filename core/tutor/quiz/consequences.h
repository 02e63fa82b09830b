#pragma once

#include "tutor/patterns/argument.h"

namespace wings {

// What the `follow` question can ask: one case of an argument, for the learner to carry through.

struct Consequence {
    Candidate supposed;
    Candidate forced;
};

/// The cells of the pattern that a case can force: those where no case starts.
CellSet followedCells(const Argument& argument);
/// Each cell well along a long case; or where none is long, the cases that force just one cell.
std::vector<Consequence> consequencesIn(const Argument& argument);
/// The case from the supposition as far as the cell that is asked for.
CaseStory storyOf(const Argument& argument, Consequence consequence);

} // namespace wings
