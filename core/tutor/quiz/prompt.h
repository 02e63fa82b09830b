#pragma once

#include "tutor/quiz/question.h"

// How a question is put to the learner.
namespace wings {

struct Prompt {
    Prose title;
    Prose text;
    /// How to answer by mouse or keys.
    Prose howTo;
    /// The board, with the question's aids and nothing of its key.
    Scene scene;
};

Prompt promptOf(const Question& question);

/// Whether a prompt that has a use for the pattern's definition gives it.
bool statesDefinition(const Question& question);

/// Names a question, and nothing of its answer: "Y-Wing · Real or fake?".
Prose topicOf(const Question& question);

/// One sentence on what a kind of question asks, for choosing among them.
Prose descriptionOf(QuestionKind kind);

/// The aid, and the hint, that shows where a search can start.
Region twoCandidateRegion(const Position& position);

/// The second half of `find-wings` and `find`: a `strike` on the wing that the learner found.
Question strikeAfter(const Question& question, const Deduction& found);

} // namespace wings
