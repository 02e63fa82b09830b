#pragma once

#include "tutor/patterns/pattern.h"
#include "tutor/quiz/question.h"

// Making a kind of mistake come up: with a fake, or on a board that tempts it.
namespace wings {

/// The faults that a fake of this wing can have. A fake is cells of a real position that look like
/// the wing, and break exactly one of its rules.
std::vector<Verdict> faultsOf(Technique technique);

/// The fakes of `wing`'s kind, and about its size, in which the judge finds this fault. Unless
/// they are a real wing under the wrong name, their cells prove nothing at all.
std::vector<Figure> fakesLike(const Deduction& wing, const Position& position, Verdict fault,
                              Random& random);

/// The skill nearest to `skill` in which the mistake can be made.
Skill skillToDrill(Verdict mistake, Skill skill);

/// Whether the position gives a learner who is prone to the mistake a real chance to make it.
bool tempts(const Question& question, Verdict mistake, Random& random);

} // namespace wings
