#pragma once

#include "store/store.h"
#include "tutor/coach/coach.h"

namespace wings {

/// Keeps the coach's game in the store. Each move is saved with its step of undo, in one
/// transaction, before anybody else hears of it; and each hint as it is given.
class OpenGame : public QObject {
    Q_OBJECT

public:
    /// `played` tells the time that has been spent on the puzzle.
    OpenGame(Store& store, Coach& coach, std::function<PlayTime()> played);

    void open(SavedPuzzle puzzle);
    PuzzleId id() const { return m_puzzle.id; }
    const QString& name() const { return m_puzzle.name; }
    const std::optional<Deal>& deal() const { return m_log.deal; }

    /// Saves the time played, and anything else that is new.
    void save();
    /// Counts in Progress those of these attempts that it has not counted yet.
    void count(const std::vector<PlayAttempt>& attempts) { m_store.games().count(m_log, attempts); }

signals:
    /// The clock is to go on from here, for the game that the coach is about to get.
    void opening(wings::PlayTime played);
    /// Also when an import has brought newer work on the puzzle.
    void opened();
    void changed(bool hasJustBeenSolved);

private:
    Store& m_store;
    Coach& m_coach;
    std::function<PlayTime()> m_played;
    SavedPuzzle m_puzzle;
    SavedGame m_log;
    bool m_isOpening = false;
};

} // namespace wings
