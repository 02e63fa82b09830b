#pragma once

#include "tutor/exercise/exercise.h"

#include <algorithm>

namespace wings {

inline Exercise after(const Problem& problem, const std::vector<Move>& moves)
{
    Exercise exercise(problem);
    for (const Move& move : moves) {
        exercise.play(move);
    }
    return exercise;
}

/// Where the right answer is that there is no pattern: a few cells, offered as one.
inline std::vector<std::vector<Move>> answersAtADeadEnd(const Scene& scene)
{
    std::vector<std::vector<Move>> answers;
    std::vector<Move> picks;
    for (const Cell cell : scene.position.emptyCells() - scene.veiled) {
        picks.emplace_back(cell);
        answers.emplace_back(picks).emplace_back(Submit{});
    }
    return answers;
}

/// Answers that a learner could give at the start: a single pick, or the right ones but the last.
inline std::vector<std::vector<Move>> firstAnswers(const Problem& problem)
{
    const Exercise exercise(problem);
    const Task& task = *exercise.openTask();
    const Scene scene = exercise.scene();
    if (task.input() == Task::Input::Choices && task.needsSubmit()) {
        return {{Choice{0}, Submit{}}, {Choice{1}, Choice{2}, Submit{}}};
    }
    std::vector<Move> picks;
    if (task.input() == Task::Input::Choices) {
        for (int index = 0; index < std::ssize(task.options()); ++index) {
            picks.emplace_back(Choice{index});
        }
    } else if (task.input() == Task::Input::Cells) {
        picks.assign(allCells.begin(), allCells.end());
    } else {
        std::ranges::copy(scene.position.candidatesIn(allCells - scene.veiled).list(),
                          std::back_inserter(picks));
    }

    std::vector<Move> start;
    if (task.movesCells()) {
        start = {scene.roles.begin()->first};
    } else if (task.needsSubmit()) {
        start = task.solution();
        if (!std::holds_alternative<Submit>(start.back())) {
            return answersAtADeadEnd(scene);
        }
        start.resize(start.size() - 2);
    }
    std::vector<std::vector<Move>> answers;
    for (const Move& pick : picks) {
        answers.emplace_back(start).push_back(pick);
        if (task.needsSubmit()) {
            answers.back().emplace_back(Submit{});
        }
    }
    return answers;
}

/// An answer that the task calls wrong, or no moves if there is none.
inline std::vector<Move> wrongAnswer(const Problem& problem)
{
    const std::vector<std::vector<Move>> answers = firstAnswers(problem);
    const auto wrong = std::ranges::find_if(answers, [&](const std::vector<Move>& moves) {
        return after(problem, moves).reply().mood == Mood::Bad;
    });
    return wrong == answers.end() ? std::vector<Move>() : *wrong;
}

/// Gives the right answer to every part, and returns the last verdict.
inline std::optional<Verdict> solve(Exercise& exercise)
{
    std::optional<Verdict> verdict;
    for (int part = 0; part < 2 && !exercise.isDone(); ++part) {
        for (const Move& move : exercise.openTask()->solution()) {
            verdict = exercise.play(move);
        }
    }
    return verdict;
}

} // namespace wings
