#include "tutor/judge/sound_verdict.h"

#include "solve/smallest_proof.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/explain/filling_stages.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>
#include <iterator>

namespace wings {
namespace {

/// A proof that has no name: its split, its cases, and what each does to the strike.
Stages plainStages(const Position& position, const Proof& proof)
{
    ProofStory story(position, proof);
    Scene roles;
    roles.setRole(cellsOf(proof), {});
    roles.setRole(story.suppositions().cells(), {Role::Look::Pivot, say(Tr::tr("start"))});
    story.setFraming({.roles = roles.roles, .isAimed = true});

    Stages stages{story.splitStage(say(Tr::tr("Start with a choice")))};
    std::ranges::move(story.caseStages(), std::back_inserter(stages));
    stages.push_back(story.whyStruckStage(proof.strikes.list().front()));
    stages.back().fork = story.fork(story.caseCount());
    return stages;
}

Prose reasonText(const Fillings& fillings, const std::optional<Proof>& proof,
                 const std::optional<Deduction>& step)
{
    if (!proof) {
        return say(Tr::tr("However they are filled, it cannot stay."));
    }
    const CellSet needed = cellsOf(*proof);
    Prose text = needed == fillings.cells() ? Prose() : say(Tr::tr("That takes only %1."), needed);
    if (step && hasOwnName(*step)) {
        return text.add(say(Tr::tr("The pattern has a name: **%1**."), Prose(nameOf(*step))));
    }
    return text.add(say(step ? Tr::tr("The argument is a chain.")
                             : Tr::tr("I know no name for this argument, but it holds.")));
}

} // namespace

Verdict soundVerdict(const Fillings& fillings, const CandidateSet& strikes,
                     const std::optional<Deduction>& wing)
{
    const Position& position = fillings.position();
    const CandidateSet proved = fillings.provedStrikes();
    assert(!proved.empty() && proved.containsAll(strikes));
    const CandidateSet own = wing ? wing->strikes : CandidateSet();
    const Candidate strike = std::ranges::max(
        ((strikes.empty() ? proved : strikes) - own).list(), {}, [&](Candidate each) {
            const std::optional<Proof> proof = smallestProof(fillings, each);
            return proof ? cellsOf(*proof).size() : 0;
        });
    const std::optional<Proof> proof = smallestProof(fillings, strike);
    const std::optional<Deduction> step = proof ? nameProof(position, *proof) : std::nullopt;
    const CandidateSet struck = strikes.empty() ? proved : strikes;

    Scene scene{.position = position, .dimsRest = true};
    scene.setRole(fillings.cells(), {});
    Stages stages = proof ? Stages() : fillingStages(scene, fillings, strike);
    if (proof) {
        stages = step ? walkthrough(position, *step) : plainStages(position, *proof);
    }
    Prose message = say(Tr::tr("These cells rule out %1."), struck);
    if (wing) {
        message.add(say(Tr::tr("The %1 itself does not strike the %2, but a second argument on the "
                               "same cells does."),
                        Prose(nameOf(*wing)), strike));
    } else if (!(step ? step->strikes : CandidateSet{strike}).containsAll(struck)) {
        message.addParagraph(say(Tr::tr("Take the %1."), strike));
    }
    scene.strike(struck);
    Verdict verdict =
        verdictOf(Judgement::Sound, message.add(reasonText(fillings, proof, step)), scene);
    verdict.wing = step && hasArgument(*step) ? step : std::nullopt;
    verdict.strikes = struck;
    return stages.empty() ? verdict : verdict.append(stages, say(Tr::tr("the argument")));
}

} // namespace wings
