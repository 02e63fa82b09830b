#pragma once

#include "tutor/course/lesson.h"

namespace wings::course {

/// A lesson being taken: the step on show, and the learner's work on its task.
class LessonRun {
public:
    /// Starts on the step nearest to `index`. The steps before it count as solved.
    explicit LessonRun(Lesson lesson, int index = 0);

    const Lesson& lesson() const { return m_lesson; }
    int index() const { return m_index; }
    int stepCount() const { return static_cast<int>(m_lesson.steps.size()); }
    const Step& step() const { return m_lesson.steps[m_index]; }
    /// Goes to the nearest step: as it was left if it is solved, else afresh.
    void goTo(int index);
    /// Starts the step afresh, even if it is solved.
    void restartStep();

    /// The task while it takes moves, else null.
    const Task* openTask() const;
    /// Whether the step has no task left to do.
    bool isStepDone() const { return task() == nullptr || task()->isDone(); }
    /// The step's closing words, for as long as they are true of the board.
    Prose closingText() const;
    const View& view() const;
    Scene scene() const;
    const Reply& reply() const { return m_reply; }

    /// Passes a move to the task. With none open, a candidate asks why it stays or goes.
    void play(const Move& move);
    /// Does the rest of the task for the learner.
    void showAnswer();

private:
    Task* task() const { return m_tasks[m_index].get(); }
    void askAboutCandidate(Candidate candidate);

    Lesson m_lesson;
    int m_index = 0;
    int m_firstIndex;
    /// One for each step. Null until the step is visited, and in a step that is only read.
    std::vector<std::unique_ptr<Task>> m_tasks;
    Reply m_reply;
};

} // namespace wings::course
