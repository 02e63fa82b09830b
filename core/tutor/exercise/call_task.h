#pragma once

#include "tutor/exercise/task.h"
#include "tutor/patterns/pattern.h"

namespace wings {

/// "Real or fake?", and for a fake, which rule it breaks. Any rule that it does break is right.
class CallTask final : public Task {
public:
    /// `wing` is the figure itself if that is real, and else a real one on the same board.
    CallTask(const Position& position, Figure figure, Deduction wing);

    Input input() const override { return Input::Choices; }
    std::vector<Option> options() const override;
    Prose answerText() const override;
    bool needsSubmit() const override { return true; }
    bool canSubmit() const override { return m_call && m_call != fake; }
    std::vector<Move> solution() const override;

private:
    // The places of the options. The reasons follow.
    static constexpr int real = 0;
    static constexpr int fake = 1;

    using Task::answer;
    Reply answer(Choice choice, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;
    const Rule& reasonCalled() const { return m_reasons.at(m_call.value() - fake - 1); }

    Position m_position;
    Figure m_figure;
    Deduction m_wing;
    std::vector<Rule> m_reasons;
    std::optional<int> m_call;
};

} // namespace wings
