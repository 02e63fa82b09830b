#pragma once

#include "tutor/quiz/question.h"

// The reasons for calling cells a fake, each a plain statement that can be checked on the board.
namespace wings {

/// The statement, for one of reasonsFor() the question.
Prose labelOf(Judgement reason, const Question& question);

struct ReasonCheck {
    bool holds = false;
    /// Where it does not hold, what the cells show instead.
    Prose rebuttal;
};

ReasonCheck checkReason(Judgement reason, const Question& question);

} // namespace wings
