#pragma once

#include "proof/deduction.h"

#include <functional>
#include <optional>
#include <vector>

namespace wings {

inline constexpr Technique hardestBasic = Technique::Jellyfish;

/// False if the grid is full, or has a digit twice in a house or a cell with no candidate.
bool canGoOn(const Position& position);
/// The simplest step that applies, up to `hardest`. A Reveal needs exactly one solution.
std::optional<Deduction> nextStep(const Position& position, Technique hardest = Technique::Reveal);
/// The digit of the solution after which singles and locked candidates fill the most cells.
/// None unless the position has empty cells and exactly one solution.
std::optional<Deduction> findReveal(const Position& position);

struct Path {
    std::vector<Deduction> steps;
    /// The position after the last step.
    Position end;
};

/// The step to take in a position, or none to end the path there.
using StepChoice = std::function<std::optional<Deduction>(const Position&)>;

enum class BasicSteps {
    /// They are steps like any other.
    Chosen,
    /// They are all taken at once before each choice, and left out of the path. That is far faster.
    Skipped,
};

/// Takes the chosen step again and again, for as long as there is one and the grid can go on.
Path walkPath(const Position& start, const StepChoice& choose,
              BasicSteps basicSteps = BasicSteps::Chosen);

/// Takes the simplest step again and again, until none up to `hardest` applies.
Path solvingPath(const Position& start, Technique hardest = Technique::Reveal);
/// The same, but it stops short of the first step harder than the basics.
Path routineSteps(const Position& start);

struct Summary {
    Position end;
    /// The techniques beyond the basics that the path takes, each once, simplest first.
    std::vector<Technique> needs;
};

Summary summaryOf(const Path& path);
/// What solvingPath would come to, faster since it skips the basic steps.
Summary summarise(const Position& start, Technique hardest = Technique::Reveal);

} // namespace wings
