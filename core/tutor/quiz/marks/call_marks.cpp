#include "text/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/judge/verdicts.h"
#include "tutor/patterns/names.h"
#include "tutor/quiz/fakes.h"
#include "tutor/quiz/marks/marks.h"
#include "tutor/quiz/marks/verdict_parts.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/reasons.h"

namespace wings {
namespace {

Verdict realCalledFake(const Question& question, Judgement reason)
{
    const Argument argument(question.position, question.wing);
    const Prose message = say(Tr::tr("This %1 is real."), Prose(nameOf(question.wing)))
                              .add(checkReason(reason, question).rebuttal);
    Scene scene = argument.teacher().opening(argument).back().scene;
    return withArgument(verdictOf(Judgement::RealCalledFake, message, std::move(scene)), question);
}

/// The judge's verdict with the question's arrows, and then a real wing to compare it with.
Verdict verdictOnFake(const Question& question)
{
    Verdict verdict = judge(question.position, question.shown);
    verdict.stages.front().scene.arrows = promptOf(question).scene.arrows;
    const bool leadsToItsOwnWing = reasonFor(question.key) != question.key;
    return leadsToItsOwnWing ? verdict : withRealWing(std::move(verdict), question);
}

} // namespace

Verdict markCall(const Question& question, Judgement call)
{
    if (question.key == Judgement::Correct) {
        return call == Judgement::Correct
                   ? prefaced(say(Tr::tr("It is real.")),
                              judgeStrikes(question.position, question.wing, {}))
                   : realCalledFake(question, call);
    }
    Verdict verdict = verdictOnFake(question);
    if (call == Judgement::Correct) {
        return prefaced(say(Tr::tr("It is a fake.")), std::move(verdict));
    }
    if (const ReasonCheck check = checkReason(call, question); !check.holds) {
        verdict.message = say(Tr::tr("It is a fake, but not for that reason."))
                              .add(check.rebuttal)
                              .addParagraph(say(Tr::tr("**The fault:** %1"), verdict.message));
        verdict.stages.front().text = verdict.message;
        return verdict;
    }
    verdict.judgement = Judgement::Correct;
    return prefaced(say(Tr::tr("It is a fake.")), std::move(verdict));
}

} // namespace wings
