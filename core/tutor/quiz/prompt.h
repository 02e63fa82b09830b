#pragma once

#include "tutor/exercise/exercise.h"
#include "tutor/quiz/question.h"

namespace wings {

// How a question is put to the learner.

/// Its opening has the question's aids, and nothing of its key.
Problem problemOf(const Question& question);

/// Names a question, and nothing of its answer: "Y-Wing · Real or fake?".
Prose topicOf(const Question& question);
/// One sentence on what a kind of question asks, for choosing among them.
Prose descriptionOf(QuestionKind kind);

} // namespace wings
