#pragma once

#include "tutor/exercise/task.h"
#include "tutor/patterns/pattern.h"

namespace wings {

// The tasks whose picks go to the judge.

/// Pick some cells and some strikes, and submit them. Each kind says which, and how they are read.
class JudgedTask : public Task {
public:
    Prose answerText() const override;
    bool needsSubmit() const override { return true; }
    Scene drawnOn(Scene scene) const override;

protected:
    explicit JudgedTask(const Position& position) : m_position(position) {}

    const Position& position() const { return m_position; }
    CellSet cells() const { return m_cells; }
    const CandidateSet& strikes() const { return m_strikes; }

    using Task::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Candidate candidate, const Scene& scene) override;
    void toggle(Cell cell) { m_cells.toggle(cell); }
    void toggle(Candidate strike) { m_strikes.toggle(strike); }

private:
    Position m_position;
    CellSet m_cells;
    CandidateSet m_strikes;
};

/// Strike all that a wing strikes, without being told how many that is.
class StrikeTask final : public JudgedTask {
public:
    /// `showsPayoff` plays out the digits that a right answer unlocks.
    StrikeTask(const Position& position, Deduction wing, bool showsPayoff = false)
        : JudgedTask(position), m_wing(std::move(wing)), m_showsPayoff(showsPayoff)
    {
    }

    Input input() const override { return Input::Candidates; }
    bool canSubmit() const override { return !strikes().empty(); }
    std::vector<Move> solution() const override;

private:
    using JudgedTask::answer;
    Reply answer(Submit submit, const Scene& scene) override;

    Deduction m_wing;
    bool m_showsPayoff;
};

/// "Is this a wing?": any cells, and any strikes or none.
class ClaimTask final : public JudgedTask {
public:
    explicit ClaimTask(const Position& position) : JudgedTask(position) {}

    Input input() const override { return m_input; }
    std::vector<Option> options() const override;
    Prose answerText() const override;
    bool canSubmit() const override;
    /// There is no one answer to reach, so the learner may change even a right one.
    bool staysOpen() const override { return true; }
    std::vector<Move> solution() const override { return {}; }

private:
    using JudgedTask::answer;
    Reply answer(Candidate candidate, const Scene& scene) override;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Choice choice, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;
    Reply answer(Resume resume, const Scene& scene) override;

    Input m_input = Input::Cells;
};

} // namespace wings
