#include "solve/solutions.h"
#include "text/tr.h"
#include "tutor/argument/closing_stages.h"
#include "tutor/argument/fate.h"
#include "tutor/judge/verdicts.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>

namespace wings {
namespace {

/// Tells a ruinous strike from a lucky one, where the puzzle has one solution.
Prose consequenceOf(const Position& position, Candidate wrong)
{
    const std::optional<Position> solution = uniqueSolution(position);
    if (!solution) {
        return {};
    }
    if (solution->valueAt(wrong.cell) == wrong.digit) {
        return say(Tr::tr("In fact **%1 is %2** in the solution, so this strike would have ruined "
                          "the puzzle."),
                   wrong.cell, wrong.digit);
    }
    return say(Tr::tr("As it happens, %1 is not %2 in the solution. But that is luck: this "
                      "pattern does not prove it."),
               wrong.cell, wrong.digit);
}

Prose alsoWrongText(const CandidateSet& others)
{
    if (others.size() > 3) {
        return say(Tr::tr("The other ringed candidates must stay too."));
    }
    return others.empty() ? Prose() : say(Tr::tr("Nor can you strike %1."), others);
}

Verdict wrongStrike(const Argument& argument, const CandidateSet& strikes)
{
    const Deduction& wing = argument.deduction();
    const std::vector<Candidate> wrongs = (strikes - wing.strikes).list();
    const Candidate wrong = *std::ranges::min_element(
        wrongs, {}, [&](Candidate each) { return objectionTo(argument, each).judgement; });
    auto [judgement, message] = objectionTo(argument, wrong);

    Scene scene = argument.scene();
    scene.strike(strikes - (strikes - wing.strikes));
    for (const Candidate each : wrongs) {
        scene.roles.try_emplace(each.cell, Role{Role::Look::Fault, say(Tr::tr("wrong"))});
        scene.ring({each.cell}, {each.digit}, Tone::Strike);
    }
    const Prose alsoWrong = alsoWrongText(strikes - wing.strikes - CandidateSet{wrong});
    if (judgement == Judgement::NotACandidate) {
        return verdictOf(judgement, message.addParagraph(alsoWrong), scene);
    }
    if (wing.digits.contains(wrong.digit) && !wing.cells.contains(wrong.cell)) {
        scene.showSight(wrong.cell);
    }
    message.addParagraph(consequenceOf(argument.position(), wrong)).addParagraph(alsoWrong);
    Verdict verdict = verdictOf(judgement, message, scene);
    verdict.stages.push_back(survivalStage(argument, wrong));
    verdict.stages.push_back(strikeStage(argument));
    return verdict;
}

Verdict missedTarget(const Argument& argument, const CandidateSet& strikes)
{
    const CandidateSet missed = argument.deduction().strikes - strikes;
    const Prose message =
        missed.size() == 1
            ? say(Tr::tr("What you struck is right, but one more candidate goes too."))
            : say(Tr::tr("What you struck is right, but %1 more candidates go too."),
                  missed.size());
    Scene scene = argument.scene();
    scene.strike(strikes);
    Verdict verdict = verdictOf(Judgement::MissedTarget,
                                Prose(message).add(say(Tr::tr("Check every cell that sees %1."),
                                                       argument.teacher().landingName(argument))),
                                scene);
    verdict.stages.front().scene.dimsRest = false;
    verdict.stages.push_back(whyStruckStage(argument, missed.list().front()));
    verdict.stages.back().teaser = say(Tr::tr("the one you missed"));
    verdict.stages.push_back(strikeStage(argument));
    return verdict;
}

Verdict soundPattern(const Argument& argument)
{
    const Deduction& wing = argument.deduction();
    const Prose name(nameOf(wing));
    const Prose seen = argument.teacher().landingName(argument);
    const Scene scene = strikeStage(argument).scene;
    Verdict verdict =
        wing.strikes.empty()
            ? verdictOf(Judgement::NothingToStrike,
                        say(Tr::tr("This is a real %1, but it is no use here: no cell that sees "
                                   "%2 has the candidate %3."),
                            name, seen, oneOf(wing.digits)),
                        scene)
            : verdictOf(Judgement::Correct,
                        say(Tr::tr("This %1 %2."), name, effectOf(wing))
                            .add(say(Tr::tr("Whichever case is true, %1."),
                                     argument.teacher().conclusion(argument))),
                        scene);
    std::ranges::move(walkthrough(argument.position(), wing), std::back_inserter(verdict.stages));
    verdict.stages[1].teaser = say(Tr::tr("the argument"));
    return verdict;
}

Verdict strikeVerdict(const Argument& argument, const CandidateSet& strikes)
{
    const CandidateSet& targets = argument.deduction().strikes;
    if (!(strikes - targets).empty()) {
        return wrongStrike(argument, strikes);
    }
    return strikes.empty() || strikes == targets ? soundPattern(argument)
                                                 : missedTarget(argument, strikes);
}

} // namespace

Verdict judgeStrikes(const Position& position, const Deduction& wing, const CandidateSet& strikes)
{
    Verdict verdict = strikeVerdict(Argument(position, wing), strikes);
    verdict.wing = wing;
    return verdict;
}

} // namespace wings
