#pragma once

#include "tutor/judge/judge.h"
#include "tutor/progress/scheduler.h"

namespace wings {

/// One question on a real position, with its key.
struct Question {
    /// What it turned out to be: the difficulty is measured from the position, and the drill is
    /// kept only if the position tempts that mistake.
    QuestionPlan plan;
    /// Mixed practice leaves the learner to tell which wing it is.
    bool namesTechnique = true;
    Position position;
    /// The wing that is asked about. Beside a fake, a real one that is also on the board.
    Deduction wing;
    /// The cells that the learner is shown: none for `find`, the pivot alone for `find-wings`.
    Claim shown;
    /// What joins the cells shown: the two ends of a W-Wing's link, or a chain's candidates.
    std::vector<Candidate> links;
    /// For `real-or-fake`: Correct if the cells are real, and else their one fault.
    Judgement key = Judgement::Correct;
    /// For `follow`: what is supposed, and what that forces.
    std::optional<Candidate> supposed;
    std::optional<Candidate> forced;

    QuestionKind kind() const { return plan.skill.kind; }
    Technique technique() const { return plan.skill.technique; }
    bool operator==(const Question&) const = default;
};

/// What the learner gives. Each kind of question reads only its own parts.
struct Answer {
    /// `strike`, `find-wings` and `find`.
    CandidateSet strikes;
    /// `zone`: the zone. `find-wings`: the wings. `find`: the whole pattern.
    CellSet cells;
    /// `follow`.
    std::optional<Candidate> forced;
    /// `real-or-fake`: Correct for "real", and else the reason why it is a fake.
    std::optional<Judgement> call;

    bool operator==(const Answer&) const = default;
};

/// An answer that is right. A question may have others.
Answer rightAnswer(const Question& question);

/// The reasons for calling it a fake from which the learner chooses.
std::vector<Judgement> reasonsFor(const Question& question);
inline constexpr std::size_t mostReasons = 6;

} // namespace wings
