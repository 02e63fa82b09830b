#pragma once

#include "solve/random.h"
#include "tutor/progress/learner.h"

namespace wings {

/// What the learner chose. The tutor chooses whatever is left open.
struct PlanLimits {
    std::optional<Technique> technique;
    std::optional<QuestionKind> kind;
    std::optional<Difficulty> difficulty;
    /// A mistake that every question should tempt.
    std::optional<Judgement> drill;

    bool operator==(const PlanLimits&) const = default;
};

struct QuestionPlan {
    /// Its kind is always one of kindsFor() its technique.
    Skill skill;
    Difficulty difficulty = Difficulty::Easy;
    /// A mistake that the position should tempt.
    std::optional<Judgement> drill;
    /// Whether the board should help a learner who is new to this skill.
    bool aids = false;
    /// For `real-or-fake`: whether the cells should be real. If open, chance decides.
    std::optional<bool> isReal;

    bool operator==(const QuestionPlan&) const = default;
};

/// Whether the questions are on more than one technique, and so must not name them.
bool mixesTechniques(const std::vector<QuestionPlan>& plans);

/// The next question: a review that is due, or a skill that the learner is ready for, at the
/// difficulty that gives about four right in five. A beginner starts on the Y-Wing's `strike`.
/// A limit of kind that does not suit the limit of technique is left open.
QuestionPlan planQuestion(const Learner& learner, const QDateTime& now, Random& random,
                          const PlanLimits& limits = {});

} // namespace wings
