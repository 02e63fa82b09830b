#pragma once

#include "store/store.h"
#include "tests/support/grids.h"
#include "tests/ui/support/exercise_test.h"
#include "tutor/course/course.h"
#include "ui/pages/learn/step_panel.h"
#include "ui/panels/notice.h"

namespace wings {

class LearnTest : public ExerciseTest {
protected:
    const course::LessonRun& run() { return visible<StepPanel>()->run(); }
    void openLesson(const QString& id) { window().open(OpenLesson{id}); }

    /// Goes on from a step that is done.
    void goOn() { click(button("Finish") != nullptr ? "Finish" : "Next"); }

    /// Shows each answer until the lesson is on this step, or past its last.
    void skipTo(int index)
    {
        while (visible<StepPanel>() && run().index() < index) {
            while (button("Hint") != nullptr) {
                click("Hint");
            }
            click("Show me");
            goOn();
        }
    }
};

} // namespace wings
