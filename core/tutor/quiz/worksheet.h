#pragma once

#include "tutor/quiz/question.h"

// The contents of a worksheet: `strike` questions, and a key that can be read without a screen.
namespace wings {

struct WorksheetOrder {
    /// If none, the wings are mixed and not named.
    std::optional<Technique> technique;
    /// If none, the questions rise from easy to hard.
    std::optional<Difficulty> difficulty;
    int count = 0;
    std::uint64_t seed = 0;
};

Prose titleOf(const WorksheetOrder& order);
Question worksheetQuestion(const WorksheetOrder& order, int index);

/// The strikes, every case that leads to them, and why the most tempting other candidate stays.
Stage answerKeyOf(const Question& question);

} // namespace wings
