#pragma once

#include "proof/deduction.h"
#include "tutor/course/script.h"
#include "tutor/course/task.h"
#include "tutor/progress/scheduler.h"

#include <functional>
#include <memory>

namespace wings::course {

/// What is on the screen before a step's task is done, or after.
struct View {
    Prose text;
    Scene scene;
    Fork fork;
    /// The wing whose strikes are on show, so that the learner can ask about any candidate.
    std::optional<Deduction> wing;
};

using TaskMaker = std::function<std::unique_ptr<Task>()>;

struct Step {
    Prose title;
    View opening;

    /// Null in a step that is only read. The rest is then empty too.
    TaskMaker makeTask;
    Prose question;
    /// The answer in a sentence, and what follows from it.
    Prose answer;
    View closing;
};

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

    /// Whether the check is on more than one technique, and so must not name them.
    bool isMixed() const;
};

struct Lesson {
    LessonOutline outline;
    /// Never empty.
    std::vector<Step> steps;
    /// Its first pattern at a glance, or else its last scene.
    Scene emblem;
};

/// Quick, since it solves nothing. Throws a ScriptError.
LessonOutline readOutline(const Script& script);
/// Checks every position and claim against the solver. Throws a ScriptError.
Lesson readLesson(const Script& script);

} // namespace wings::course
