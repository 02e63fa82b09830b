#pragma once

#include "proof/deduction.h"
#include "tutor/course/script.h"
#include "tutor/exercise/exercise.h"
#include "tutor/progress/scheduler.h"

namespace wings::course {

/// What a lesson's file says before its first board.
struct LessonOutline {
    QString id;
    Prose title;
    Prose summary;
    /// The one thing to remember.
    Prose takeaway;
    /// The technique that the tutor may ask about once this lesson is done.
    std::optional<Technique> teaches;
    /// The closing check: a question on a fresh position for each.
    std::vector<QuestionPlan> check;
};

struct Lesson {
    LessonOutline outline;
    /// Never empty.
    std::vector<Problem> steps;
    /// Its first pattern at a glance, or else its last scene.
    Scene emblem;
};

/// Quick, since it solves nothing. Throws a ScriptError.
LessonOutline readOutline(const Script& script);
/// Checks every position and claim against the solver. Throws a ScriptError.
Lesson readLesson(const Script& script);

} // namespace wings::course
