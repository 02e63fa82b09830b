#pragma once

#include "tutor/exercise/task.h"

namespace wings::course {

/// Choose the one right answer.
class ChoiceTask final : public Task {
public:
    struct Answer {
        Prose label;
        /// Why it is wrong. Empty for the right one.
        Prose objection;

        bool isRight() const { return objection.isEmpty(); }
    };

    explicit ChoiceTask(std::vector<Answer> answers) : m_answers(std::move(answers)) {}

    Input input() const override { return Input::Choices; }
    std::vector<Option> options() const override;

    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Choice choice, const Scene& scene) override;

    std::vector<Answer> m_answers;
};

} // namespace wings::course
