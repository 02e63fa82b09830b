#pragma once

#include "tutor/progress/rating.h"

#include <map>
#include <set>
#include <vector>

namespace wings {

/// A kind of mistake that the tutor will bring back.
struct Review {
    Judgement judgement = Judgement::Correct;
    /// Where it was last made.
    Skill skill;
    /// How often it has been avoided since. Each pass lengthens the wait.
    int passes = 0;
    /// It is due once the learner has given this many answers in all, and this time has come.
    int dueAnswer = 0;
    QDateTime dueTime;
};

/// What the tutor knows of the learner. All of it derives from the attempts, oldest first.
class Learner {
public:
    void record(const Attempt& attempt);
    /// Notes that the learner has been taught a technique, so that it may be asked about.
    void meet(Technique technique) { m_met.insert(technique); }

    /// First answers only.
    int answers() const { return m_answers; }
    Rating ratingOf(Skill skill) const;
    /// Whether it was taught. A learner who practises another by choice is not asked it unbidden.
    bool hasMet(Technique technique) const { return m_met.contains(technique); }
    const std::vector<Review>& reviews() const { return m_reviews; }
    bool isDue(const Review& review, const QDateTime& now) const;

private:
    void startReview(const Attempt& attempt);
    void passReview(const Attempt& attempt);

    std::map<Skill, Rating> m_ratings;
    std::set<Technique> m_met;
    std::vector<Review> m_reviews;
    int m_answers = 0;
};

} // namespace wings
