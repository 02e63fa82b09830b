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
inline std::vector<std::vector<Move>> answersAtADeadEnd(const Scene& scene, const Task& task)
{
    std::vector<std::vector<Move>> answers;
    std::vector<Move> picks;
    for (const Cell cell : scene.position.emptyCells() - scene.veiled) {
        picks.emplace_back(cell);
        answers.push_back(picks);
        if (task.needsSubmit()) {
            answers.back().emplace_back(Submit{});
        }
    }
    return answers;
}

/// Each of a task's buttons, and where one brings up more, each of those after it.
inline std::vector<std::vector<Move>> choicesIn(const Problem& problem)
{
    const auto countAfter = [&](const std::vector<Move>& moves) {
        const Exercise exercise = after(problem, moves);
        return exercise.openTask() ? static_cast<int>(exercise.openTask()->options().size()) : 0;
    };
    std::vector<std::vector<Move>> answers;
    const int count = countAfter({});
    for (int index = 0; index < count; ++index) {
        const int grown = countAfter({Choice{index}});
        if (grown <= count) {
            answers.push_back({Choice{index}});
        }
        for (int further = count; further < grown; ++further) {
            answers.push_back({Choice{index}, Choice{further}});
        }
    }
    return answers;
}

/// Answers that a learner could give at the start: a single pick, or the right ones but the last.
inline std::vector<std::vector<Move>> firstAnswers(const Problem& problem)
{
    const Exercise exercise(problem);
    const Task& task = *exercise.openTask();
    const Scene scene = exercise.scene();
    if (task.input() == Task::Input::Choices) {
        return task.needsSubmit() ? std::vector<std::vector<Move>>{{Choice{0}, Submit{}},
                                                                   {Choice{1}, Choice{2}, Submit{}}}
                                  : choicesIn(problem);
    }
    std::vector<Move> picks;
    if (task.input() == Task::Input::Cells) {
        picks.assign(allCells.begin(), allCells.end());
    } else {
        std::ranges::copy(scene.position.candidatesIn(allCells - scene.veiled).list(),
                          std::back_inserter(picks));
    }

    std::vector<Move> start;
    if (task.movesCells()) {
        start = {scene.roles.begin()->first};
    } else {
        start = task.solution();
        if (task.input() == Task::Input::Cells && std::holds_alternative<Choice>(start.back())) {
            return answersAtADeadEnd(scene, task);
        }
        start.resize(start.size() - (std::holds_alternative<Submit>(start.back()) ? 2 : 1));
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
