#include "formats/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/judge/verdicts.h"
#include "tutor/names.h"
#include "tutor/quiz/fakes.h"
#include "tutor/quiz/marks/marks.h"
#include "tutor/quiz/marks/verdict_parts.h"
#include "tutor/quiz/prompt.h"

namespace wings {
namespace {

/// Names the house through which each case forces its wing.
Prose sightsIn(const Argument& argument)
{
    Prose sights;
    for (int index = 0; index < argument.caseCount(); ++index) {
        const std::vector<Candidate> truths = argument.story(index).truths();
        if (truths.size() > 1) {
            sights.add(say(Tr::tr("%1 sees %2 in %3."), truths[0].cell, truths[1].cell,
                           *sharedHouse({truths[0].cell, truths[1].cell})));
        }
    }
    return sights;
}

Prose sizesIn(const Position& position, const Deduction& wing)
{
    if (position.cellsOfSize(2).containsAll(wing.cells)) {
        return say(Tr::tr("Each of the cells has exactly two candidates."));
    }
    return wing.houses.empty()
               ? say(Tr::tr("In this pattern the {pivot} has three candidates, and each {wing} "
                            "has two."))
               : say(Tr::tr("Each {wing} has exactly two candidates. The ends of the link may "
                            "have more."));
}

/// Why the reason given for calling a real wing a fake does not hold.
Prose rebuttalOf(Finding reason, const Argument& argument)
{
    const Position& position = argument.position();
    const Deduction& wing = argument.deduction();
    const Cell a = wing.wings.first();
    const Cell b = wing.wings.last();
    switch (reason) {
    case Finding::NotBivalue:
        return sizesIn(position, wing);
    case Finding::WingUnseen:
    case Finding::LinkUnseen:
        return sightsIn(argument);
    case Finding::TooManyDigits:
        return say(Tr::tr("The cells hold just %1 digits: %2."),
                   position.candidates(wing.cells).size(), position.candidates(wing.cells));
    case Finding::SamePivotDigit:
        return say(Tr::tr("%1 shares the {pivot}'s %2, and %3 its %4."), a,
                   position.candidates(a) - wing.digits, b, position.candidates(b) - wing.digits);
    case Finding::NoThirdDigit:
        return say(Tr::tr("Each of the three cells is a different pair."));
    case Finding::NakedTriple:
        return say(Tr::tr("%1 and %2 share no row, column or box."), a, b);
    case Finding::NotSamePair:
        return say(Tr::tr("Both {wings} have %1."), position.candidates(a));
    case Finding::ThirdPlace:
        return say(Tr::tr("In %1, only %2 have the candidate %3."), wing.houses, wing.pivot,
                   position.candidates(a) - wing.digits);
    case Finding::TwoLooseDigits:
        return say(Tr::tr("Only %1 could be used twice. The cells with any other digit all see "
                          "each other."),
                   wing.digits);
    case Finding::BrokenLink:
        return say(Tr::tr("Each cell sees the next, and shares a digit with it."));
    case Finding::OddRemotePair:
        return wing.chainName == ChainName::RemotePair
                   ? say(Tr::tr("It has %1 cells, an even number."), wing.cells.size())
                   : say(Tr::tr("The cells are not all the same pair, so any length will do."));
    default:
        return say(Tr::tr("If %1 is not %2, the chain makes %3 take it."), a, argument.digit(), b);
    }
}

Verdict realCalledFake(const Question& question, Finding reason)
{
    const Argument argument(question.position, question.wing);
    const Prose message = say(Tr::tr("This %1 is real."), Prose(nameOf(question.wing)))
                              .add(rebuttalOf(reason, argument));
    Scene scene = argument.teacher().opening(argument).back().scene;
    return withArgument(verdictOf(Finding::RealCalledFake, message, std::move(scene)), question);
}

/// The judge's verdict with the question's arrows, and then a real wing to compare it with.
Verdict verdictOnFake(const Question& question)
{
    Verdict verdict = judge(question.position, question.shown);
    verdict.stages.front().scene.arrows = promptOf(question).scene.arrows;
    const bool leadsToItsOwnWing = reasonFor(question.key) != question.key;
    return leadsToItsOwnWing ? verdict : withRealWing(std::move(verdict), question);
}

bool describes(Finding reason, Finding fault)
{
    return reason == fault || reason == reasonFor(fault) ||
           (fault == Finding::OddRemotePair && reason == Finding::EndsDiffer);
}

} // namespace

Verdict markCall(const Question& question, Finding call)
{
    if (question.key == Finding::Correct) {
        return call == Finding::Correct
                   ? prefaced(say(Tr::tr("It is real.")),
                              judgeStrikes(question.position, question.wing, {}))
                   : realCalledFake(question, call);
    }
    Verdict verdict = verdictOnFake(question);
    if (call == Finding::Correct) {
        return prefaced(say(Tr::tr("It is a fake.")), std::move(verdict));
    }
    if (!describes(call, question.key)) {
        return prefaced(say(Tr::tr("It is a fake, but for another reason.")), std::move(verdict));
    }
    verdict.finding = Finding::Correct;
    return prefaced(say(Tr::tr("It is a fake.")), std::move(verdict));
}

} // namespace wings
