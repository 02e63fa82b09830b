#pragma once

#include "tutor/quiz/question.h"

// What the verdicts on the several kinds of question share.
namespace wings {

/// Follows a verdict with the whole argument of the question's wing.
Verdict withArgument(Verdict verdict, const Question& question);

/// Follows a verdict on cells that are no use with the wing that is on the board. At least one
/// stage on the cells themselves comes between the two.
Verdict withRealWing(Verdict verdict, const Question& question);

/// Puts a sentence before the message, or a paragraph after it.
Verdict prefaced(const Prose& sentence, Verdict verdict);
Verdict withRemark(Verdict verdict, const Prose& paragraph);

} // namespace wings
