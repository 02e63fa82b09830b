#include "tutor/course/reader/fresh_board.h"

#include "solve/fillings.h"
#include "solve/path.h"
#include "solve/random_puzzle.h"
#include "tutor/patterns/basic_stage.h"

namespace wings::course {

bool hasFreshBoards(Technique technique)
{
    return technique <= Technique::Pointing || technique == Technique::NakedPair;
}

FreshBoard freshBoard(Technique technique, Random& random)
{
    assert(hasFreshBoards(technique));
    // A puzzle's last cell is a lone single too, but there is nothing to look for.
    constexpr int fewestEmptyCells = 25;
    for (;;) {
        Position position = randomPuzzle(random).puzzle;
        for (const Deduction& step : solvingPath(position, Technique::NakedPair).steps) {
            if (step.technique == technique && position.emptyCells().size() >= fewestEmptyCells &&
                (step.placement ? singlesOf(position).size() == 1
                                : Fillings(position, step.cells).provedStrikes() == step.strikes)) {
                return {position, step};
            }
            apply(step, position);
        }
    }
}

} // namespace wings::course
