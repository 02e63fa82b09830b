#pragma once

#include "tutor/course/task.h"

namespace wings::course {

/// Choose the one right answer.
class ChoiceTask final : public Task {
public:
    struct Option {
        Prose label;
        /// Why it is wrong. Empty for the right one.
        Prose objection;

        bool isRight() const { return objection.isEmpty(); }
    };

    explicit ChoiceTask(std::vector<Option> options) : m_options(std::move(options)) {}

    Input input() const override { return Input::Choices; }
    std::vector<Prose> choices() const override;
    bool isDone() const override { return m_isDone; }
    Scene drawnOn(Scene scene) const override { return scene; }
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Choice choice, const Scene& scene) override;

    std::vector<Option> m_options;
    bool m_isDone = false;
};

} // namespace wings::course
