#include "tutor/quiz/drills.h"

#include "techniques/catalogue.h"
#include "tutor/argument/fate.h"
#include "tutor/quiz/difficulty.h"
#include "tutor/quiz/fakes.h"

#include <algorithm>

namespace wings {
namespace {

bool canFake(Technique technique, Judgement fault)
{
    return std::ranges::count(faultsOf(technique), fault) > 0;
}

/// For a fault in the cells, the technique that can have it: `preferred`, or else the simplest.
std::optional<Technique> techniqueWithFault(Judgement fault, Technique preferred)
{
    if (canFake(preferred, fault)) {
        return preferred;
    }
    const auto found = std::ranges::find_if(
        wingTechniques(), [&](Technique technique) { return canFake(technique, fault); });
    return found == wingTechniques().end() ? std::nullopt : std::optional(*found);
}

/// The kinds of question in which the mistake can be made, the most direct first.
std::vector<QuestionKind> kindsThatTempt(Judgement mistake)
{
    using enum QuestionKind;
    switch (mistake) {
    case Judgement::WrongFollow:
        return {Follow};
    case Judgement::MissedZoneCell:
        return {Zone};
    case Judgement::RealCalledFake:
        return {RealOrFake};
    case Judgement::NothingToStrike:
    case Judgement::OtherPattern:
        return {Find, FindWings};
    case Judgement::OutsideKillZone:
    case Judgement::PivotUnseen:
    case Judgement::PatternCell:
        return {Strike, Zone, FindWings, Find};
    default:
        return techniqueWithFault(mistake, Technique::YWing)
                   ? std::vector{RealOrFake, FindWings, Find}
                   : std::vector{Strike, FindWings, Find};
    }
}

Technique techniqueThatTempts(Judgement mistake, Technique preferred)
{
    switch (mistake) {
    case Judgement::PivotUnseen:
        return Technique::XyzWing;
    case Judgement::LinkDigit:
    case Judgement::BothEnds:
        return Technique::WWing;
    default:
        return techniqueWithFault(mistake, preferred).value_or(preferred);
    }
}

/// Whether one of the candidates that catch the eye would be struck by this mistake.
bool hasLure(const Question& question, Judgement mistake)
{
    const Position& position = question.position;
    const Deduction& wing = question.wing;
    CandidateSet lures = decoysOf(position, wing);
    for (const Digit digit : position.candidates(wing.wings)) {
        lures.insert(digit, (wing.zone | wing.cells) & position.cellsWith(digit));
    }
    const Argument argument(position, wing);
    return std::ranges::any_of((lures - wing.strikes).list(), [&](Candidate lure) {
        return objectionTo(argument, lure).judgement == mistake;
    });
}

bool hasLookalike(const Question& question, Judgement fault, Random& random)
{
    const CellSet given = question.shown.cells();
    return std::ranges::any_of(
        fakesLike(question.wing, question.position, fault, random),
        [&](const Figure& fake) { return CellSet::of(fake.claim.pivot).containsAll(given); });
}

} // namespace

Skill skillToDrill(Judgement mistake, Skill skill)
{
    const Technique technique = techniqueThatTempts(mistake, skill.technique);
    const std::vector<QuestionKind> kinds = kindsThatTempt(mistake);
    const bool suits = std::ranges::count(kinds, skill.kind) > 0 &&
                       std::ranges::count(kindsFor(technique), skill.kind) > 0;
    return {technique, suits ? skill.kind : kinds.front()};
}

bool tempts(const Question& question, Judgement mistake, Random& random)
{
    if (skillToDrill(mistake, question.plan.skill) != question.plan.skill) {
        return false;
    }
    if (question.kind() == QuestionKind::RealOrFake) {
        return question.key ==
               (mistake == Judgement::RealCalledFake ? Judgement::Correct : mistake);
    }
    if (canFake(question.technique(), mistake)) {
        return hasLookalike(question, mistake, random);
    }
    switch (mistake) {
    case Judgement::MissedTarget:
        return question.wing.strikes.size() > 1;
    case Judgement::MissedZoneCell:
        return question.wing.zone.size() > 1;
    case Judgement::WrongDigit:
    case Judgement::LinkDigit:
    case Judgement::OutsideKillZone:
    case Judgement::PivotUnseen:
    case Judgement::BothEnds:
        return hasLure(question, mistake);
    default:
        // The rest can be made on any board.
        return true;
    }
}

} // namespace wings
