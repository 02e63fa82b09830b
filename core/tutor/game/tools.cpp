#include "tutor/game/tools.h"

#include "text/tr.h"

#include <algorithm>

namespace wings {
namespace {

Prose obstacleToWriting(Tool tool, const Position& position, Cell cell, Digit digit)
{
    if (position.givens().contains(cell)) {
        return say(Tr::tr("%1 is a clue, so it stays."), cell);
    }
    if (tool == Tool::Enter) {
        return {};
    }
    if (position.valueAt(cell)) {
        return say(Tr::tr("Erase %1 before you mark it."), cell);
    }
    const CellSet rivals = peers(cell) & position.values().cellsWith(digit);
    return rivals.empty() ? Prose()
                          : say(Tr::tr("%1 sees the %2 in %3."), cell, digit, rivals.first());
}

} // namespace

Prose obstacleTo(Tool tool, const Game& game, CellSet cells, Digit digit)
{
    assert(tool != Tool::Highlight && !cells.empty());
    if (tool == Tool::Colour) {
        return game.marks().cellsWith(digit).intersects(cells)
                   ? Prose()
                   : say(Tr::tr("No %1 is marked there."), digit);
    }
    if (cells.hasOne()) {
        return obstacleToWriting(tool, game.position(), cells.first(), digit);
    }
    return cellsAllowing(game.position(), digit).intersects(cells)
               ? Prose()
               : say(Tr::tr("None of these cells can be %1."), digit);
}

int countLeft(const Position& position, Digit digit)
{
    return std::max(0, Digit::count - position.values().cellsWith(digit).size());
}

} // namespace wings
