#pragma once

#include "tutor/course/lesson.h"

namespace wings::course {

/// A lesson being taken: the step on show, and the learner's work on its task.
class LessonRun {
public:
    /// Starts on the step nearest to `index`.
    explicit LessonRun(Lesson lesson, int index = 0);

    const Lesson& lesson() const { return m_lesson; }
    int index() const { return m_index; }
    int stepCount() const { return static_cast<int>(m_lesson.steps.size()); }
    const Step& step() const { return m_lesson.steps[m_index]; }
    /// Starts the nearest step afresh.
    void goTo(int index);

    /// The task while it takes moves, else null.
    const Task* openTask() const;
    /// Whether the step has no task left to do.
    bool isStepDone() const { return !m_task || m_task->isDone(); }
    const View& view() const;
    Scene scene() const;
    const Reply& reply() const { return m_reply; }

    /// Passes a move to the task. With none open, a candidate asks why it stays or goes.
    void play(const Move& move);
    /// Does the rest of the task for the learner.
    void showAnswer();

private:
    void askAboutCandidate(Candidate candidate);

    Lesson m_lesson;
    int m_index = 0;
    std::unique_ptr<Task> m_task;
    Reply m_reply;
};

} // namespace wings::course
