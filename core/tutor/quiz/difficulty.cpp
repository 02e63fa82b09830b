#include "tutor/quiz/difficulty.h"

#include "solve/fillings.h"
#include "tutor/patterns/argument.h"

#include <algorithm>

namespace wings {
namespace {

/// Two for each cell beyond four, which only a chain or a larger form has.
int lengthOf(CellSet cells)
{
    return 2 * std::max(0, cells.size() - 4);
}

} // namespace

CandidateSet decoysOf(const Position& position, const Deduction& wing)
{
    CellSet near;
    for (const Cell holder : Argument(position, wing).landingCells()) {
        near |= peers(holder);
    }
    return position.candidatesIn(near - wing.cells, wing.digits) -
           Fillings(position, wing.cells).provedStrikes();
}

int hardnessOf(const Question& question)
{
    const Position& position = question.position;
    const Deduction& wing = question.wing;
    const int targets = 2 * (wing.strikes.size() - 1);
    if (isSearch(question.kind())) {
        return position.cellsOfSize(2).size() + position.emptyCells().size() / 4 + targets +
               lengthOf(wing.cells);
    }
    const int shape = std::min(wing.zone.size() / 2, 2) + lengthOf(wing.cells);
    return decoysOf(position, wing).size() + targets + shape;
}

Difficulty difficultyOf(const Question& question)
{
    // Its further strikes are a lesson of their own.
    if (question.wing.isRing()) {
        return Difficulty::Hard;
    }
    const HardnessScale scale = rowOf(question.technique()).scale;
    const auto& steps = isSearch(question.kind()) ? scale.searched : scale.shown;
    return difficulties.at(std::ranges::upper_bound(steps, hardnessOf(question)) - steps.begin());
}

} // namespace wings
