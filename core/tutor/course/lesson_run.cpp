#include "tutor/course/lesson_run.h"

#include "text/tr.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>

namespace wings::course {

LessonRun::LessonRun(Lesson lesson, int index)
    : m_lesson(std::move(lesson)),
      m_firstIndex(std::min(index, stepCount() - 1)),
      m_tasks(m_lesson.steps.size())
{
    goTo(index);
}

void LessonRun::goTo(int index)
{
    m_index = std::clamp(index, 0, stepCount() - 1);
    if (task() && task()->isDone()) {
        m_reply = {.text = task()->isAtAnswer()
                               ? step().answer
                               : say(Tr::tr("This step is solved. Play on as long as you like."))};
        return;
    }
    const bool wasSolvedBefore = task() == nullptr && m_index < m_firstIndex;
    restartStep();
    if (wasSolvedBefore) {
        showAnswer();
    }
}

void LessonRun::restartStep()
{
    m_tasks[m_index] = step().makeTask ? step().makeTask() : nullptr;
    m_reply = {};
}

Prose LessonRun::closingText() const
{
    return task() && task()->isAtAnswer() ? step().closing.text : Prose();
}

const Task* LessonRun::openTask() const
{
    return task() && (!task()->isDone() || task()->staysOpen()) ? task() : nullptr;
}

const View& LessonRun::view() const
{
    return task() && task()->isDone() ? step().closing : step().opening;
}

Scene LessonRun::scene() const
{
    if (m_reply.scene) {
        return *m_reply.scene;
    }
    return openTask() ? task()->drawnOn(step().opening.scene) : view().scene;
}

void LessonRun::play(const Move& move)
{
    if (!openTask()) {
        if (const auto* candidate = std::get_if<Candidate>(&move)) {
            askAboutCandidate(*candidate);
        }
        return;
    }
    const bool wasAtAnswer = task()->isAtAnswer();
    m_reply = task()->play(move, step().opening.scene);
    if (task()->isAtAnswer() && !wasAtAnswer) {
        m_reply = {.mood = Reply::Mood::Right, .text = step().answer};
    }
}

void LessonRun::showAnswer()
{
    if (isStepDone()) {
        return;
    }
    for (const Move& move : task()->solution()) {
        play(move);
    }
    m_reply.mood = Reply::Mood::Neutral;
}

void LessonRun::askAboutCandidate(Candidate candidate)
{
    const Position& position = view().scene.position;
    if (view().wing && position.has(candidate)) {
        Stage stage = askAbout(position, *view().wing, candidate);
        stage.scene.veiled = view().scene.veiled - candidate.cell;
        m_reply = {.text = stage.text, .scene = stage.scene};
    }
}

} // namespace wings::course
