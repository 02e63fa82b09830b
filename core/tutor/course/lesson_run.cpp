#include "tutor/course/lesson_run.h"

#include <algorithm>

namespace wings::course {

LessonRun::LessonRun(Lesson lesson, int index, std::uint32_t unaided)
    : m_lesson(std::move(lesson)),
      m_firstIndex(std::min(index, stepCount() - 1)),
      m_unaidedBefore(unaided),
      m_exercises(m_lesson.steps.size())
{
    goTo(index);
}

std::uint32_t LessonRun::unaidedSteps() const
{
    std::uint32_t steps = m_unaidedBefore;
    for (int index = 0; index < std::min(stepCount(), 32); ++index) {
        const std::shared_ptr<Exercise>& each = m_exercises[index];
        steps |= each && each->problem().makeTask && each->isUnaided() ? 1U << index : 0;
    }
    return steps;
}

void LessonRun::goTo(int index)
{
    m_index = std::clamp(index, 0, stepCount() - 1);
    if (exercise() && exercise()->isDone()) {
        exercise()->revisit();
        return;
    }
    const bool wasSolvedBefore = !exercise() && m_index < m_firstIndex;
    restartStep();
    if (wasSolvedBefore) {
        exercise()->showAnswer();
    }
}

void LessonRun::restartStep()
{
    m_exercises[m_index] = std::make_shared<Exercise>(m_lesson.steps[m_index]);
}

} // namespace wings::course
