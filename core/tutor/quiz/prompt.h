#pragma once

#include "tutor/exercise/exercise.h"
#include "tutor/quiz/question.h"

namespace wings {

// How a question is put to the learner.

/// Its opening has the question's aids, and nothing of its key.
Problem problemOf(const Question& question);

} // namespace wings
