#include "ui/pages/puzzles/desk.h"

namespace wings {

void Desk::open(SavedPuzzle puzzle)
{
    m_saved = std::move(puzzle);
    m_game = Game(m_saved.history, m_saved.cursor);
    emit changed();
}

void Desk::save()
{
    m_library.save(m_saved, m_game.history(), m_game.cursor());
    emit changed();
}

} // namespace wings
