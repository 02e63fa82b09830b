#pragma once

#include "tutor/exercise/task.h"

namespace wings {

/// Place singles: just one, or until the basics are stuck, with the routine steps on request.
class SolveTask final : public Task {
public:
    static SolveTask placing(const Position& position) { return {position, false}; }
    static SolveTask untilStuck(const Position& position) { return {position, true}; }

    Input input() const override { return Input::Candidates; }
    std::vector<Option> options() const override;

    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    SolveTask(const Position& position, bool goesOn) : m_position(position), m_goesOn(goesOn) {}

    using Task::answer;
    Reply answer(Candidate picked, const Scene& scene) override;
    Reply answer(Choice choice, const Scene& scene) override;
    void noteProgress();

    Position m_position;
    bool m_goesOn;
};

} // namespace wings
