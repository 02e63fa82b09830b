#pragma once

#include "tutor/progress/attempt.h"

namespace wings {

/// How good the learner is at one skill: an Elo rating that allows for lucky guesses.
class Rating {
public:
    static constexpr int solvedToMaster = 12;

    explicit Rating(QuestionKind kind);

    void record(const Attempt& attempt);

    int attempts() const { return m_attempts; }
    int solved() const { return m_solved; }
    /// The chance of a right answer, luck included, with the aids that are now due.
    double chanceAt(Difficulty difficulty) const;
    /// From 0 to 1. It takes both a high rating and enough right answers to trust it.
    double mastery() const;
    bool isMastered() const { return mastery() >= 1; }
    /// Good enough to do without aids, and to take on the next skill.
    bool isLearnt() const;
    bool needsAids() const { return !isLearnt(); }
    bool lastHadAids() const { return m_lastHadAids; }

private:
    double chance(Difficulty difficulty, bool aids) const;

    double m_luck;
    /// In log-odds. A beginner starts level with a medium question.
    double m_ability = 0.2;
    int m_attempts = 0;
    int m_solved = 0;
    bool m_lastHadAids = false;
};

} // namespace wings
