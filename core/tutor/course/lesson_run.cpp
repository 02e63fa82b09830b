#include "tutor/course/lesson_run.h"

#include <algorithm>

namespace wings::course {

LessonRun::LessonRun(Lesson lesson, int index)
    : m_lesson(std::move(lesson)),
      m_firstIndex(std::min(index, stepCount() - 1)),
      m_exercises(m_lesson.steps.size())
{
    goTo(index);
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
