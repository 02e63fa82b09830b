#pragma once

#include "store/library.h"
#include "tutor/game/game.h"

#include <QObject>

#include <functional>

namespace wings {

/// The puzzle that is open: its Game, saved to the library at each change.
class Desk : public QObject {
    Q_OBJECT

public:
    explicit Desk(Library& library) : m_library(library) {}

    void open(SavedPuzzle puzzle);
    PuzzleId id() const { return m_saved.id; }
    const QString& name() const { return m_saved.name; }
    const Game& game() const { return m_game; }

    /// Calls a member of the Game, as in `change(&Game::enter, candidate)`.
    template <class Move, class... Arguments>
    void change(Move move, const Arguments&... arguments)
    {
        std::invoke(move, m_game, arguments...);
        save();
    }

signals:
    void changed();

private:
    void save();

    Library& m_library;
    SavedPuzzle m_saved;
    Game m_game;
};

} // namespace wings
