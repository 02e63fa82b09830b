#pragma once

#include "tutor/course/lesson.h"
#include "ui/panels/steps/exercise_panel.h"

namespace wings {

/// Takes the learner through a lesson's steps.
class StepPanel : public ExercisePanel {
    Q_OBJECT

public:
    StepPanel(const Appearance& appearance, BoardWidget& board);

    /// Shows the run's step, and takes the keyboard focus.
    void start(course::LessonRun run);
    using ExercisePanel::addFooter;
    /// A run must have been started.
    const course::LessonRun& run() const { return m_run.value(); }

signals:
    /// The step after the last means that the learner goes on from the last.
    void stepReached(int index);

private:
    void goTo(int index);

    std::optional<course::LessonRun> m_run;
};

} // namespace wings
