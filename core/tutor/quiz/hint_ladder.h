#pragma once

#include "tutor/quiz/question.h"

namespace wings {

struct Hint {
    /// How much has been given away once it is taken, from 1 to 5, as an Attempt counts it.
    int rungs = 1;
    /// One stage to lay over the question, or on the last rung the whole argument.
    Stages stages;
};

/// The hints that tell more than the question does, least first.
std::vector<Hint> hintsFor(const Question& question);

} // namespace wings
