#pragma once

#include "proof/deduction.h"
#include "tutor/course/script.h"
#include "tutor/exercise/exercise.h"
#include "tutor/progress/scheduler.h"

namespace wings::course {

/// What a lesson's file says before its first board.
struct LessonOutline {
    /// Its place in a chapter.
    enum class Part { Lesson, Finding, Puzzle };

    QString id;
    Prose title;
    Prose summary;
    /// The one thing to remember.
    Prose takeaway;
    /// The technique that the tutor may ask about once this lesson is done.
    std::optional<Technique> teaches;
    /// The closing check: a question on a fresh position for each.
    std::vector<QuestionPlan> check;
    Part part = Part::Lesson;
};

struct Lesson {
    LessonOutline outline;
    /// Empty only in what follows a chapter's lessons.
    std::vector<Problem> steps;
    /// Its first pattern at a glance, or else its last scene.
    Scene emblem;
};

/// Quick, since it solves nothing. Throws a ScriptError.
LessonOutline readOutline(const Script& script);
/// Checks every position and claim against the solver. Throws a ScriptError.
/// The seed decides its fresh boards.
Lesson readLesson(const Script& script, std::uint64_t seed = 1);

inline constexpr int mostStars = 3;
/// For answering so many of a lesson's tasks and check questions at the first try, with no hint.
int starsFor(const Lesson& lesson, int unaided);

} // namespace wings::course
