#pragma once

#include "tutor/argument/argument.h"
#include "tutor/quiz/question.h"

// The `follow` question: one case of the argument, for the learner to carry through.
namespace wings {

struct Consequence {
    Candidate supposed;
    Candidate forced;
};

/// The cells of the pattern that a case can force: those where no case starts.
CellSet followedCells(const Argument& argument);

/// The cases that force exactly one cell of the pattern; for a chain, each cell well along it.
std::vector<Consequence> consequencesIn(const Position& position, const Deduction& wing);

/// The case from the supposition as far as the cell that is asked for.
CaseStory storyOf(const Question& question);

Verdict markFollow(const Question& question, Candidate answer);

} // namespace wings
