#pragma once

#include "tutor/argument/case_story.h"
#include "tutor/course/task.h"

namespace wings::course {

/// Follow a case before it is shown: pick each candidate that it makes true, link by link.
class PredictTask final : public Task {
public:
    /// `cells` are the pattern's.
    PredictTask(CaseStory story, CellSet cells);

    Input input() const override { return Input::Candidates; }
    bool isDone() const override { return m_links + 1 == std::ssize(m_truths); }
    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Candidate picked, const Scene& scene) override;
    Prose objectionTo(Candidate picked, const Position& position) const;

    CaseStory m_story;
    std::vector<Candidate> m_truths;
    CellSet m_cells;
    /// How many have been followed.
    int m_links = 0;
};

} // namespace wings::course
