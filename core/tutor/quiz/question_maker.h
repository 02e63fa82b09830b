#pragma once

#include "tutor/exercise/tasks.h"
#include "tutor/quiz/question.h"

#include <span>

// Sets questions. This takes milliseconds, so a window does it on another thread.
namespace wings {

/// A question on a newly generated puzzle, as near to the plan as a few puzzles allow. If the
/// plan's skill cannot tempt its drill, the skill gives way.
Question makeQuestion(const QuestionPlan& plan, Random& random, Naming naming = Naming::Named);

/// A question on a wing that lies on the solving path of one of these puzzles, and is none of
/// those `asked`. Nothing if they hold no more for the plan's skill.
std::optional<Question> makeQuestionOn(std::span<const Position> puzzles, const QuestionPlan& plan,
                                       Random& random, Naming naming = Naming::Named,
                                       std::span<const Question> asked = {});

/// Whether the board can show the wing clearly, and the learner can pick its cells.
bool canBeAskedAbout(const Deduction& wing);
/// A question on this very wing, the same each time. Nothing if the kind does not suit it.
std::optional<Question> questionOn(const Position& position, const Deduction& wing,
                                   QuestionKind kind, Naming naming);

} // namespace wings
