#pragma once

#include "tutor/exercise/task.h"

namespace wings::course {

/// Work out a cell's candidates from the digits that it sees.
class NotesTask final : public Task {
public:
    NotesTask(const Position& position, Cell cell) : m_position(position), m_cell(cell) {}

    Input input() const override { return Input::Choices; }
    std::vector<Option> options() const override;
    bool needsSubmit() const override { return true; }
    bool canSubmit() const override { return !m_chosen.empty(); }
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Choice choice, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;

    Position m_position;
    Cell m_cell;
    DigitSet m_chosen;
};

} // namespace wings::course
