#include "tutor/quiz/question.h"

#include "tutor/quiz/fakes.h"

#include <algorithm>

namespace wings {

Answer rightAnswer(const Question& question)
{
    const Deduction& wing = question.wing;
    switch (question.kind()) {
    case QuestionKind::Strike:
        return {.strikes = wing.strikes};
    case QuestionKind::Follow:
        return {.forced = question.forced};
    case QuestionKind::Zone:
        return {.cells = wing.zone - wing.cells};
    case QuestionKind::FindWings:
        return {.strikes = wing.strikes, .cells = wing.wings};
    case QuestionKind::RealOrFake:
        return {.call = reasonFor(question.key)};
    case QuestionKind::Find:
        break;
    }
    return {.strikes = wing.strikes, .cells = wing.cells};
}

std::vector<Judgement> reasonsFor(const Question& question)
{
    std::vector<Judgement> reasons = faultsOf(question.technique());
    std::erase_if(reasons, [](Judgement fault) { return reasonFor(fault) != fault; });
    assert(reasons.size() <= mostReasons);
    return reasons;
}

} // namespace wings
