#include "tutor/course/lesson.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace wings::course {

int Lesson::taskCount() const
{
    return static_cast<int>(
        std::ranges::count_if(steps, [](const Problem& step) { return step.makeTask != nullptr; }));
}

int starsFor(int unaided, int asked)
{
    constexpr std::array<int, mostStars> percentNeeded{1, 50, 85};
    return static_cast<int>(std::ranges::count_if(
        percentNeeded, [&](int percent) { return 100 * unaided >= percent * asked; }));
}

LessonRun::LessonRun(Lesson lesson, int index, std::uint32_t unaided)
    : m_lesson(std::move(lesson)),
      m_firstIndex(std::min(index, stepCount() - 1)),
      m_unaidedBefore(unaided),
      m_exercises(m_lesson.steps.size())
{
    assert(!m_lesson.steps.empty());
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
