#pragma once

#include "tutor/quiz/question.h"

// Bringing a kind of mistake back.
namespace wings {

/// The skill nearest to `skill` in which the mistake can be made.
Skill skillToDrill(Judgement mistake, Skill skill);

/// Whether the position gives a learner who is prone to the mistake a real chance to make it.
bool tempts(const Question& question, Judgement mistake, Random& random);

} // namespace wings
