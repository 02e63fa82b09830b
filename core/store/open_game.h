#pragma once

#include "store/store.h"
#include "tutor/coach/coach.h"

namespace wings {

/// A puzzle of the library, with its coach. Each move is saved with its step of undo, in one
/// transaction, before anybody else hears of it; each hint as it is given; and each review is
/// counted.
class OpenGame : public QObject {
    Q_OBJECT

public:
    /// `played` tells the time that has been spent on the puzzle.
    OpenGame(Store& store, std::function<PlayTime()> played);

    void open(SavedPuzzle puzzle);
    /// Opens it anew if it has been played elsewhere since.
    void catchUp();
    PuzzleId id() const { return m_puzzle.id; }
    const QString& name() const { return m_puzzle.name; }

    const Coach& coach() const { return m_coach; }
    /// Takes what has become of a copy of the coach.
    void keep(Coach coach);
    /// Saves the time played, and anything else that is new.
    void save();

signals:
    /// `played` is where the clock is to go on from. It comes also when an import has brought newer
    /// work on the puzzle.
    void opened(wings::PlayTime played);
    void changed();

private:
    void count(const GameReview& review);

    Store& m_store;
    std::function<PlayTime()> m_played;
    SavedPuzzle m_puzzle;
    SavedGame m_log;
    Coach m_coach;
};

} // namespace wings
