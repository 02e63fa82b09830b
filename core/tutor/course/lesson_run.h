#pragma once

#include "tutor/course/lesson.h"

namespace wings::course {

/// A lesson being taken: the step on show, and the learner's work on each.
class LessonRun {
public:
    /// Starts on the step nearest to `index`. The steps before it count as solved.
    /// `unaided` is what unaidedSteps() gave when the lesson was left.
    explicit LessonRun(Lesson lesson, int index = 0, std::uint32_t unaided = 0);

    const Lesson& lesson() const { return m_lesson; }
    int index() const { return m_index; }
    int stepCount() const { return static_cast<int>(m_lesson.steps.size()); }
    const std::shared_ptr<Exercise>& exercise() const { return m_exercises[m_index]; }

    /// A bit for each task that was done at the first try, with no hint.
    std::uint32_t unaidedSteps() const;

    /// Goes to the nearest step: as it was left if it is solved, else afresh.
    void goTo(int index);
    /// Starts the step afresh, even if it is solved.
    void restartStep();

private:
    Lesson m_lesson;
    int m_index = 0;
    int m_firstIndex;
    std::uint32_t m_unaidedBefore;
    /// One for each step. Null until the step is visited.
    std::vector<std::shared_ptr<Exercise>> m_exercises;
};

} // namespace wings::course
