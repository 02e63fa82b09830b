#pragma once

#include "proof/deduction.h"
#include "tutor/course/task.h"
#include "tutor/hints.h"

// The tasks whose answers go to the judge.
namespace wings::course {

/// Strike all that a wing strikes, without being told how many that is.
class StrikeTask final : public Task {
public:
    StrikeTask(const Position& position, Deduction wing);

    Input input() const override { return Input::Candidates; }
    bool needsSubmit() const override { return true; }
    bool canSubmit() const override { return !m_struck.empty(); }
    bool isDone() const override { return m_isDone; }
    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Candidate candidate, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;

    Position m_position;
    Deduction m_wing;
    CandidateSet m_struck;
    bool m_isDone = false;
};

/// Find a wing's cells, with hints on request.
class FindTask final : public Task {
public:
    /// Whether the learner has been told which technique to look for.
    enum class Kind { Named, Unnamed };

    FindTask(const Position& position, Deduction wing, Kind kind);

    Input input() const override { return Input::Cells; }
    std::vector<Prose> choices() const override;
    bool needsSubmit() const override { return true; }
    bool canSubmit() const override { return !m_picked.empty(); }
    bool isDone() const override { return m_isDone; }
    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Choice choice, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;

    Position m_position;
    Deduction m_wing;
    Kind m_kind;
    CellSet m_picked;
    /// The hints not yet taken, the next one last.
    std::vector<HintRung> m_rungs{HintRung::Wings, HintRung::Pivot, HintRung::Digit};
    std::optional<Scene> m_hint;
    bool m_isDone = false;
};

} // namespace wings::course
