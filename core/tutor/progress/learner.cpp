#include "tutor/progress/learner.h"

#include <algorithm>
#include <array>

namespace wings {
namespace {

struct Wait {
    int answers;
    int hours;
};

// The wait before each review. The days are short by four hours, so that a learner who comes at
// about the same time each day finds them due.
constexpr std::array<Wait, 6> waits{{{2, 0}, {6, 0}, {10, 20}, {10, 68}, {10, 164}, {10, 500}}};

void scheduleReview(Review& review, int answers, const QDateTime& now)
{
    const Wait wait = waits.at(review.passes);
    review.dueAnswer = answers + wait.answers;
    review.dueTime = now.addSecs(qint64{wait.hours} * 3600);
}

auto reviewOf(std::vector<Review>& reviews, Technique technique, Judgement judgement)
{
    return std::ranges::find_if(reviews, [&](const Review& review) {
        return review.skill.technique == technique && review.judgement == judgement;
    });
}

} // namespace

void Learner::record(const Attempt& attempt)
{
    if (!attempt.retry) {
        m_ratings.try_emplace(attempt.skill, attempt.skill.kind).first->second.record(attempt);
        passReview(attempt);
        ++m_answers;
    }
    if (!attempt.isRight()) {
        startReview(attempt);
    }
}

Rating Learner::ratingOf(Skill skill) const
{
    const auto found = m_ratings.find(skill);
    return found == m_ratings.end() ? Rating(skill.kind) : found->second;
}

bool Learner::isDue(const Review& review, const QDateTime& now) const
{
    return m_answers >= review.dueAnswer && now >= review.dueTime;
}

void Learner::startReview(const Attempt& attempt)
{
    Review fresh{.judgement = attempt.judgement, .skill = attempt.skill};
    scheduleReview(fresh, m_answers, attempt.time);
    const auto old = reviewOf(m_reviews, attempt.skill.technique, attempt.judgement);
    if (old == m_reviews.end()) {
        m_reviews.push_back(fresh);
    } else {
        *old = fresh;
    }
}

void Learner::passReview(const Attempt& attempt)
{
    if (!attempt.drill || !attempt.isRight() || attempt.hints > 0) {
        return;
    }
    const auto review = reviewOf(m_reviews, attempt.skill.technique, *attempt.drill);
    if (review == m_reviews.end() || !isDue(*review, attempt.time)) {
        return;
    }
    if (++review->passes == std::ssize(waits)) {
        m_reviews.erase(review);
    } else {
        scheduleReview(*review, m_answers + 1, attempt.time);
    }
}

} // namespace wings
