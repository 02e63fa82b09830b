#include "tutor/review/deal.h"

#include "solve/generator.h"
#include "tutor/progress/scheduler.h"
#include "tutor/review/replay.h"

namespace wings {

Technique wingFor(const Deal& deal, const Learner& learner, const QDateTime& now, Random& random)
{
    return deal.wing
               ? *deal.wing
               : planQuestion(learner, now, random, {.kind = QuestionKind::Find}).skill.technique;
}

Position dealPuzzle(Technique wing, Deal::Start start, Random& random)
{
    const Position puzzle = generate(wing, random).puzzle;
    return start == Deal::Start::EndOfBasics ? afterBasics(puzzle) : puzzle;
}

} // namespace wings
