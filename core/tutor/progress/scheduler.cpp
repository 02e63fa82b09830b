#include "tutor/progress/scheduler.h"

#include "techniques/catalogue.h"

#include <algorithm>
#include <numeric>

namespace wings {
namespace {

constexpr double aim = 0.8;
/// Reviews that are due take no more of the questions than this, so that there is always news.
constexpr double shareOfReviews = 0.5;

bool suits(QuestionKind kind, Technique technique)
{
    return std::ranges::count(kindsFor(technique), kind) > 0;
}

bool isWithin(Skill skill, const PlanLimits& limits)
{
    return limits.technique.value_or(skill.technique) == skill.technique &&
           limits.kind.value_or(skill.kind) == skill.kind;
}

/// The first technique, those met, and each that follows one which the learner can find unaided.
std::vector<Technique> openTechniques(const Learner& learner)
{
    std::vector<Technique> open;
    bool isReady = true;
    for (const Technique technique : wingTechniques()) {
        if (isReady || learner.hasMet(technique)) {
            open.push_back(technique);
        }
        isReady = learner.ratingOf({technique, QuestionKind::Find}).isLearnt();
    }
    return open;
}

/// The first kind, those tried, and each that follows one which is learnt. Following a case and
/// marking the zone are the two halves of striking, so they also open to one who struggles with it.
std::vector<QuestionKind> openKinds(const Learner& learner, Technique technique)
{
    const bool hasBegun = learner.ratingOf({technique, QuestionKind::Strike}).attempts() >= 4;
    std::vector<QuestionKind> open;
    bool isReady = true;
    for (const QuestionKind kind : kindsFor(technique)) {
        const Rating rating = learner.ratingOf({technique, kind});
        const bool isHalf = kind == QuestionKind::Follow || kind == QuestionKind::Zone;
        if (isReady || rating.attempts() > 0 || (isHalf && hasBegun)) {
            open.push_back(kind);
        }
        isReady = isReady && rating.isLearnt();
    }
    return open;
}

std::vector<Skill> openSkills(const Learner& learner, const PlanLimits& limits)
{
    std::vector<Skill> skills;
    for (const Technique technique :
         limits.technique ? std::vector{*limits.technique} : openTechniques(learner)) {
        if (limits.kind && suits(*limits.kind, technique)) {
            skills.push_back({technique, *limits.kind});
        } else if (!limits.kind || limits.technique) {
            for (const QuestionKind kind : openKinds(learner, technique)) {
                skills.push_back({technique, kind});
            }
        }
    }
    return skills;
}

/// Most questions go to what is being learnt; what is mastered is only kept fresh.
int weightOf(const Rating& rating)
{
    if (rating.isMastered()) {
        return 1;
    }
    return rating.isLearnt() ? 4 : 24;
}

Skill chooseSkill(const Learner& learner, const PlanLimits& limits, Random& random)
{
    const std::vector<Skill> skills = openSkills(learner, limits);
    std::vector<int> ends(skills.size());
    std::transform_inclusive_scan(
        skills.begin(), skills.end(), ends.begin(), std::plus(),
        [&](Skill skill) { return weightOf(learner.ratingOf(skill)); }, 0);
    return skills[std::ranges::upper_bound(ends, random.below(ends.back())) - ends.begin()];
}

/// Mixes the two difficulties on either side of the aim, so that their mean chance meets it.
Difficulty chooseDifficulty(const Rating& rating, Random& random)
{
    if (rating.attempts() == 0) {
        return Difficulty::Easy;
    }
    const bool isAboveMedium = rating.chanceAt(Difficulty::Medium) > aim;
    const Difficulty easier = isAboveMedium ? Difficulty::Medium : Difficulty::Easy;
    const Difficulty harder = isAboveMedium ? Difficulty::Hard : Difficulty::Medium;
    const double gap = rating.chanceAt(easier) - rating.chanceAt(harder);
    return random.chance((rating.chanceAt(easier) - aim) / gap) ? harder : easier;
}

std::optional<Review> chooseReview(const Learner& learner, const QDateTime& now,
                                   const PlanLimits& limits, Random& random)
{
    std::vector<Review> due = learner.reviews();
    std::erase_if(due, [&](const Review& review) {
        return !learner.isDue(review, now) || !isWithin(review.skill, limits);
    });
    if (limits.drill || due.empty() || !random.chance(shareOfReviews)) {
        return std::nullopt;
    }
    return random.pick(due);
}

} // namespace

bool mixesTechniques(const std::vector<QuestionPlan>& plans)
{
    return std::ranges::any_of(plans, [&](const QuestionPlan& plan) {
        return plan.skill.technique != plans.front().skill.technique;
    });
}

QuestionPlan planQuestion(const Learner& learner, const QDateTime& now, Random& random,
                          const PlanLimits& limits)
{
    const std::optional<Review> review = chooseReview(learner, now, limits, random);
    const Skill skill = review ? review->skill : chooseSkill(learner, limits, random);
    const Rating rating = learner.ratingOf(skill);
    return {
        .skill = skill,
        .difficulty = limits.difficulty ? *limits.difficulty : chooseDifficulty(rating, random),
        .drill = review ? review->judgement : limits.drill,
        .aids = rating.needsAids(),
    };
}

} // namespace wings
