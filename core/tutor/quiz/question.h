#pragma once

#include "tutor/patterns/pattern.h"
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
    /// The wing that is asked about. Beside a fake, a real one that is also on the board; and on a
    /// board with none to find, the step that there is instead.
    Deduction wing;

    /// What the learner is shown: no cells for `find`, the pivot alone for `find-wings`.
    Figure shown;
    /// For `real-or-fake`: Correct if the cells are real, and else their one fault.
    Judgement key = Judgement::Correct;
    /// For `follow`: what is supposed, and what that forces.
    std::optional<Candidate> supposed;
    std::optional<Candidate> forced;

    QuestionKind kind() const { return plan.skill.kind; }
    Technique technique() const { return plan.skill.technique; }
    /// The wing, unless it is not of the technique that is asked about.
    std::optional<Deduction> wingToFind() const
    {
        return wing.technique == technique() ? std::optional(wing) : std::nullopt;
    }

    bool operator==(const Question&) const = default;
};

/// Names a question, and nothing of its answer: "Y-Wing · Real or fake?".
Prose topicOf(const Question& question);
/// One sentence on what a kind of question asks, for choosing among them.
Prose descriptionOf(QuestionKind kind);

} // namespace wings
