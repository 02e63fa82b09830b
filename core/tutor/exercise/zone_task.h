#pragma once

#include "tutor/exercise/judged_tasks.h"
#include "tutor/patterns/argument.h"

namespace wings {

/// Mark every cell of a wing's kill zone, filled or not.
class ZoneTask final : public JudgedTask {
public:
    explicit ZoneTask(Argument argument)
        : JudgedTask(argument.position()), m_argument(std::move(argument))
    {
    }

    Input input() const override { return Input::Cells; }
    bool canSubmit() const override { return !cells().empty(); }
    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override
    {
        return toggling((cells() - zone()) | (zone() - cells()));
    }

private:
    using JudgedTask::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;
    CellSet zone() const { return m_argument.deduction().zone - m_argument.deduction().cells; }

    Argument m_argument;
};

} // namespace wings
