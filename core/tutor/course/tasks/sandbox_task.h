#pragma once

#include "tutor/exercise/task.h"
#include "tutor/judge/judge.h"

#include <array>

namespace wings::course {

/// Move a wing's three cells about an empty grid, and watch its kill zone change or the pattern
/// break. Picking a cell takes it up; a drag, or a pick on a free cell, moves it there.
class SandboxTask final : public Task {
public:
    /// A sound wing with this many cells in its kill zone, or this verdict of the judge.
    using Goal = std::variant<int, Judgement>;

    SandboxTask(const Position& position, const Deduction& wing, Goal goal);

    Input input() const override { return Input::Cells; }
    bool staysOpen() const override { return true; }
    bool movesCells() const override { return true; }

    bool isAtAnswer() const override { return meetsGoal(m_places); }
    Scene drawnOn(Scene scene) const override;
    /// Empty if no way to the goal is found.
    std::vector<Move> solution() const override;

private:
    /// Where the pivot and the two wings are.
    using Places = std::array<Cell, 3>;

    static std::vector<Move> movesBetween(Places from, const Places& to);

    using Task::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Drag drag, const Scene& scene) override;
    Position diagramOf(const Places& places) const;
    Verdict verdictOn(const Places& places) const;
    bool meetsGoal(const Places& places) const;
    Reply comment() const;

    Technique m_technique;
    Goal m_goal;
    Places m_start;
    Places m_places;
    std::array<DigitSet, 3> m_digits;
    std::optional<std::size_t> m_held;
};

} // namespace wings::course
