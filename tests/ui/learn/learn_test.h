#pragma once

#include "tests/support/lesson_moves.h"
#include "tests/ui/support/window_test.h"
#include "tutor/course/course.h"
#include "ui/pages/learn/step_panel.h"
#include "ui/panels/notice.h"

namespace wings {

class LearnTest : public WindowTest {
protected:
    const course::LessonRun& run() { return visible<StepPanel>()->run(); }
    void openLesson(const QString& id) { window().open(OpenLesson{id}); }

    /// Makes the moves as a learner would, by mouse.
    void make(const std::vector<course::Move>& moves)
    {
        for (const course::Move& move : moves) {
            if (const auto* picked = std::get_if<Cell>(&move)) {
                click(*picked);
            } else if (const auto* marked = std::get_if<Candidate>(&move)) {
                click(*marked);
            } else if (const auto* choice = std::get_if<course::Choice>(&move)) {
                click(appearance().plain(run().openTask()->choices().at(choice->index)));
            } else {
                click("Check");
            }
        }
    }

    /// Goes on from a step that is done.
    void goOn() { click(button("Finish") ? "Finish" : "Next"); }

    /// Shows each answer until the lesson is on this step, or past its last.
    void skipTo(int index)
    {
        while (visible<StepPanel>() && run().index() < index) {
            click("Show me");
            goOn();
        }
    }
};

} // namespace wings
