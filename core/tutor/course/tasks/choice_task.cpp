#include "tutor/course/tasks/choice_task.h"

#include <algorithm>

namespace wings::course {

std::vector<Option> ChoiceTask::options() const
{
    std::vector<Option> labels;
    labels.reserve(m_answers.size());
    for (const Answer& each : m_answers) {
        labels.push_back({each.label});
    }
    return labels;
}

std::vector<Move> ChoiceTask::solution() const
{
    const auto right = std::ranges::find_if(m_answers, &Answer::isRight);
    return {Choice{static_cast<int>(right - m_answers.begin())}};
}

Reply ChoiceTask::answer(Choice choice, const Scene& /*scene*/)
{
    const Answer& option = m_answers.at(choice.index);
    setDone(option.isRight());
    return {isDone() ? Mood::Good : Mood::Bad, option.objection};
}

} // namespace wings::course
