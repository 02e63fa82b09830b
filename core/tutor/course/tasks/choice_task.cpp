#include "tutor/course/tasks/choice_task.h"

#include <algorithm>

namespace wings::course {

std::vector<Prose> ChoiceTask::choices() const
{
    std::vector<Prose> labels;
    std::ranges::transform(m_options, std::back_inserter(labels), &Option::label);
    return labels;
}

std::vector<Move> ChoiceTask::solution() const
{
    const auto right = std::ranges::find_if(m_options, &Option::isRight);
    return {Choice{static_cast<int>(right - m_options.begin())}};
}

Reply ChoiceTask::answer(Choice choice, const Scene& /*scene*/)
{
    const Option& option = m_options.at(choice.index);
    m_isDone = option.isRight();
    return {m_isDone ? Reply::Mood::Right : Reply::Mood::Wrong, option.objection};
}

} // namespace wings::course
