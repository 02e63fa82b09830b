#include "tutor/game/puzzle_entry.h"

#include "formats/tr.h"
#include "formats/validation.h"
#include "solve/solutions.h"
#include "tutor/game/work_scene.h"

namespace wings {

void PuzzleEntry::moveTo(Cell cell)
{
    m_cursor = cell;
    m_isPastEnd = false;
}

void PuzzleEntry::type(Digit digit, Kind kind)
{
    clear();
    if (kind == Kind::Clue) {
        m_position.give({m_cursor, digit});
    } else {
        m_position.place({m_cursor, digit});
    }
    advance();
}

void PuzzleEntry::skip()
{
    clear();
    advance();
}

void PuzzleEntry::backspace()
{
    const bool stays = m_isPastEnd || m_cursor == allCells.first();
    moveTo(stays ? m_cursor : Cell::fromIndex(m_cursor.index() - 1));
    clear();
}

Scene PuzzleEntry::scene() const
{
    Scene scene{.position = m_position, .veiled = m_position.emptyCells()};
    markClashes(scene);
    return scene;
}

void PuzzleEntry::advance()
{
    m_isPastEnd = m_cursor == allCells.last();
    if (!m_isPastEnd) {
        m_cursor = Cell::fromIndex(m_cursor.index() + 1);
    }
}

ClueCount countClues(const Position& position)
{
    if (!clashingCells(position).empty()) {
        return {0, say(Tr::tr("The same digit twice")), Prose(diagnose(position).message)};
    }
    const int count = countSolutions(position.givensOnly(), ClueCount::mostSolutions);
    const Prose clues(Tr::tr("Clues so far: %1.").arg(position.givens().size()));
    if (count == 0) {
        return {count, say(Tr::tr("No solution")),
                say(Tr::tr("A digit may have been copied wrongly."))};
    }
    if (count == 1) {
        return {count, say(Tr::tr("One solution")), clues};
    }
    const QString title =
        count < ClueCount::mostSolutions ? Tr::tr("%1 solutions") : Tr::tr("%1 solutions or more");
    return {count, Prose(title.arg(count)), clues};
}

} // namespace wings
