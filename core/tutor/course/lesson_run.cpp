#include "tutor/course/lesson_run.h"

#include "tutor/walkthrough.h"

#include <algorithm>

namespace wings::course {

LessonRun::LessonRun(Lesson lesson, int index) : m_lesson(std::move(lesson))
{
    goTo(index);
}

void LessonRun::goTo(int index)
{
    m_index = std::clamp(index, 0, stepCount() - 1);
    m_task = step().makeTask ? step().makeTask() : nullptr;
    m_reply = {};
}

const Task* LessonRun::openTask() const
{
    return m_task && (!m_task->isDone() || m_task->staysOpen()) ? m_task.get() : nullptr;
}

const View& LessonRun::view() const
{
    return m_task && m_task->isDone() ? step().closing : step().opening;
}

Scene LessonRun::scene() const
{
    if (m_reply.scene) {
        return *m_reply.scene;
    }
    return openTask() ? m_task->drawnOn(step().opening.scene) : view().scene;
}

void LessonRun::play(const Move& move)
{
    if (!openTask()) {
        if (const auto* candidate = std::get_if<Candidate>(&move)) {
            askAboutCandidate(*candidate);
        }
        return;
    }
    const bool wasDone = m_task->isDone();
    m_reply = m_task->play(move, step().opening.scene);
    if (m_task->isDone() && !wasDone) {
        m_reply = {.mood = Reply::Mood::Right, .text = step().answer};
    }
}

void LessonRun::showAnswer()
{
    if (isStepDone()) {
        return;
    }
    for (const Move& move : m_task->solution()) {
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
