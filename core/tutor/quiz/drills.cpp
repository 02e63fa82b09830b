#include "tutor/quiz/drills.h"

#include "techniques/catalogue.h"
#include "tutor/argument/fate.h"
#include "tutor/quiz/difficulty.h"
#include "tutor/quiz/fakes.h"

#include <algorithm>

namespace wings {
namespace {

bool canFake(Technique technique, Finding fault)
{
    return std::ranges::count(faultsOf(technique), fault) > 0;
}

/// For a fault in the cells, the technique that can have it: `preferred`, or else the simplest.
std::optional<Technique> techniqueWithFault(Finding fault, Technique preferred)
{
    if (canFake(preferred, fault)) {
        return preferred;
    }
    const auto found = std::ranges::find_if(
        wingTechniques(), [&](Technique technique) { return canFake(technique, fault); });
    return found == wingTechniques().end() ? std::nullopt : std::optional(*found);
}

/// The kinds of question in which the mistake can be made, the most direct first.
std::vector<QuestionKind> kindsThatTempt(Finding mistake)
{
    using enum QuestionKind;
    switch (mistake) {
    case Finding::WrongFollow:
        return {Follow};
    case Finding::MissedZoneCell:
        return {Zone};
    case Finding::RealCalledFake:
        return {RealOrFake};
    case Finding::NothingToStrike:
    case Finding::OtherPattern:
        return {Find, FindWings};
    case Finding::OutsideKillZone:
    case Finding::PivotUnseen:
    case Finding::PatternCell:
        return {Strike, Zone, FindWings, Find};
    default:
        return techniqueWithFault(mistake, Technique::YWing)
                   ? std::vector{RealOrFake, FindWings, Find}
                   : std::vector{Strike, FindWings, Find};
    }
}

Technique techniqueThatTempts(Finding mistake, Technique preferred)
{
    switch (mistake) {
    case Finding::PivotUnseen:
        return Technique::XyzWing;
    case Finding::LinkDigit:
    case Finding::BothEnds:
        return Technique::WWing;
    default:
        return techniqueWithFault(mistake, preferred).value_or(preferred);
    }
}

/// Whether one of the candidates that catch the eye would be struck by this mistake.
bool hasLure(const Question& question, Finding mistake)
{
    const Position& position = question.position;
    const Deduction& wing = question.wing;
    CandidateSet lures = decoysOf(position, wing);
    for (const Digit digit : position.candidates(wing.wings)) {
        lures.insert(digit, (wing.zone | wing.cells) & position.cellsWith(digit));
    }
    const Argument argument(position, wing);
    return std::ranges::any_of((lures - wing.strikes).list(), [&](Candidate lure) {
        return objectionTo(argument, lure).finding == mistake;
    });
}

bool hasLookalike(const Question& question, Finding fault, Random& random)
{
    const CellSet given = question.shown.cells();
    return std::ranges::any_of(
        fakesLike(question.wing, question.position, fault, random),
        [&](const Figure& fake) { return CellSet::of(fake.claim.pivot).containsAll(given); });
}

} // namespace

Skill skillToDrill(Finding mistake, Skill skill)
{
    const Technique technique = techniqueThatTempts(mistake, skill.technique);
    const std::vector<QuestionKind> kinds = kindsThatTempt(mistake);
    const bool suits = std::ranges::count(kinds, skill.kind) > 0 &&
                       std::ranges::count(kindsFor(technique), skill.kind) > 0;
    return {technique, suits ? skill.kind : kinds.front()};
}

bool tempts(const Question& question, Finding mistake, Random& random)
{
    if (skillToDrill(mistake, question.plan.skill) != question.plan.skill) {
        return false;
    }
    if (question.kind() == QuestionKind::RealOrFake) {
        return question.key == (mistake == Finding::RealCalledFake ? Finding::Correct : mistake);
    }
    if (canFake(question.technique(), mistake)) {
        return hasLookalike(question, mistake, random);
    }
    switch (mistake) {
    case Finding::MissedTarget:
        return question.wing.strikes.size() > 1;
    case Finding::MissedZoneCell:
        return question.wing.zone.size() > 1;
    case Finding::WrongDigit:
    case Finding::LinkDigit:
    case Finding::OutsideKillZone:
    case Finding::PivotUnseen:
    case Finding::BothEnds:
        return hasLure(question, mistake);
    default:
        // The rest can be made on any board.
        return true;
    }
}

} // namespace wings
