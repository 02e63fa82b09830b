#pragma once

#include "tutor/quiz/question.h"

// The verdicts on answers that are not claims for the judge.
namespace wings {

Verdict markZone(const Question& question, CellSet marked);
Verdict markCall(const Question& question, Judgement call);

} // namespace wings
