#pragma once

#include "proof/deduction.h"
#include "tutor/course/script.h"
#include "tutor/exercise/exercise.h"
#include "tutor/progress/scheduler.h"
#include "tutor/quiz/round.h"

#include <QStringList>

namespace wings::course {

/// What a lesson's file says before its first board.
struct LessonOutline {
    /// Its place in a chapter, in order. Deeper is optional, and never counts as left to do.
    enum class Part { Lesson, Finding, Puzzle, Deeper };

    QString id;
    Prose title;
    Prose summary;
    /// The one thing to remember.
    Prose takeaway;
    /// The technique that the tutor may ask about once this lesson is done.
    std::optional<Technique> teaches;
    /// The closing check: a question on a fresh position for each. In Finding, they take turns.
    std::vector<QuestionPlan> check;
    Part part = Part::Lesson;
    /// About how long it takes.
    int minutes = 0;
    /// The lessons of earlier versions whose matter it holds. Whoever did them all has done this.
    QStringList holds;
    /// Others that it has replaced. They give no credit, but whoever left off in one goes on here.
    QStringList replaces;

    bool isOptional() const { return part == Part::Deeper; }
    bool hasRound() const { return !check.empty(); }
    /// The questions that close it.
    RoundChoice round() const { return {.plans = check, .adapts = part == Part::Finding}; }
};

struct Lesson {
    LessonOutline outline;
    /// Empty in a round of questions, and in the whole puzzle.
    std::vector<Problem> steps;
    /// Its first pattern at a glance, or else its last scene.
    Scene emblem;
    /// Whether its first step is a stuck puzzle, beside which the wing must not be named.
    bool opensStuck = false;

    /// How many of its steps set a task.
    int taskCount() const;
};

/// Quick, since it solves nothing. Throws a ScriptError.
LessonOutline readOutline(const Script& script);
/// Checks every position and claim against the solver. Throws a ScriptError.
/// The seed decides its fresh boards.
Lesson readLesson(const Script& script, std::uint64_t seed = 1);

inline constexpr int mostStars = 3;
/// For answering so many of the tasks and questions asked at the first try, with no hint.
int starsFor(int unaided, int asked);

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
