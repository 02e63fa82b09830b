#pragma once

#include "tutor/course/lesson.h"

#include <algorithm>

namespace wings::course {

/// The shortest answers that a learner could give to a step's task as it starts.
inline std::vector<std::vector<Move>> firstAnswers(const Step& step)
{
    const std::unique_ptr<Task> task = step.makeTask();
    const Scene scene = task->drawnOn(step.opening.scene);
    std::vector<std::vector<Move>> answers;
    if (task->input() == Task::Input::Choices) {
        for (int index = 0; index < std::ssize(task->choices()); ++index) {
            answers.push_back({Choice{index}});
        }
        return answers;
    }
    for (const Cell cell : allCells) {
        if (task->staysOpen()) {
            answers.push_back({scene.roles.begin()->first, cell});
        } else if (task->input() == Task::Input::Cells) {
            answers.push_back({cell});
        } else if (!scene.veiled.contains(cell)) {
            for (const Digit digit : scene.position.candidates(cell)) {
                answers.push_back({Candidate{cell, digit}});
            }
        }
    }
    for (std::vector<Move>& answer : answers) {
        if (task->needsSubmit()) {
            answer.emplace_back(Submit{});
        }
    }
    return answers;
}

/// What a step's task says to these moves, made from its start.
inline Reply replyTo(const Step& step, const std::vector<Move>& moves)
{
    const std::unique_ptr<Task> task = step.makeTask();
    Reply reply;
    for (const Move& move : moves) {
        reply = task->play(move, step.opening.scene);
    }
    return reply;
}

/// An answer that the task calls wrong, or no moves if there is none.
inline std::vector<Move> wrongAnswer(const Step& step)
{
    const std::vector<std::vector<Move>> answers = firstAnswers(step);
    const auto wrong = std::ranges::find_if(answers, [&](const std::vector<Move>& moves) {
        return replyTo(step, moves).mood == Reply::Mood::Wrong;
    });
    return wrong == answers.end() ? std::vector<Move>() : *wrong;
}

} // namespace wings::course
