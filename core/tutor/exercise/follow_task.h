#pragma once

#include "tutor/exercise/task.h"
#include "tutor/patterns/argument.h"

namespace wings {

/// Follow a case before it is shown, and pick what it makes true.
class FollowTask final : public Task {
public:
    enum class Pace {
        StepByStep, ///< Each truth in turn, answered as it is picked.
        AtOnce,     ///< Only the last, answered on Submit.
    };

    /// The story must force something.
    FollowTask(Argument argument, CaseStory story, Pace pace);

    Input input() const override { return Input::Candidates; }
    Prose answerText() const override;
    bool needsSubmit() const override { return m_pace == Pace::AtOnce; }
    bool canSubmit() const override { return m_picked.has_value(); }
    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Candidate picked, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;
    Reply replyTo(Candidate picked, const Scene& scene);
    Prose objectionTo(Candidate picked) const;

    Argument m_argument;
    CaseStory m_story;
    std::vector<Candidate> m_truths;
    Pace m_pace;
    /// The place among the truths of the one that is asked for.
    int m_wanted;
    std::optional<Candidate> m_picked;
};

} // namespace wings
