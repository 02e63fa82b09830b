#pragma once

#include "tutor/quiz/question.h"

namespace wings {

/// Whether the answer has every part that its kind of question needs.
bool isComplete(const Question& question, const Answer& answer);

/// The answer must be complete. The verdict's stages show on the board why it is right or wrong.
Verdict mark(const Question& question, const Answer& answer);

/// The first half of `find-wings` and `find`: whether there are cells enough, and the verdict on
/// them alone.
bool canMarkCells(const Question& question, CellSet picked);
Verdict markCells(const Question& question, CellSet picked);

} // namespace wings
