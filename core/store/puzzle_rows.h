#pragma once

#include "store/connection.h"
#include "store/puzzle.h"

#include <QDateTime>
#include <functional>
#include <span>

// Puzzles as rows of their two tables.
namespace wings {

/// What tells repeats apart: the givens. With too few of them to fix a solution, as in a textbook
/// diagram, it is all of the position in which the puzzle `arrived`.
QString keyOf(const Position& current, const Position& arrived);
/// What to solve to learn a puzzle's needs: its givens if they have one solution, or else the
/// position itself if it has.
std::optional<Position> startOf(const Position& position);

struct NewPuzzle {
    QString key;
    QString name;
    QString comment;
    Position position;
    /// Empty for none.
    QString collection;
    /// Invalid if it has never been opened.
    QDateTime opened;
    Annotations annotations;
};

/// The puzzle with this key that was opened last, unless it is removed.
std::optional<PuzzleId> puzzleWithKey(Connection& connection, const QString& key);
/// Adds a puzzle that has no tags yet, and no history unless it has annotations to keep.
PuzzleId insertPuzzle(Connection& connection, const NewPuzzle& puzzle);
/// Nothing if there is no such puzzle. It writes only if the history needs mending.
std::optional<SavedPuzzle> loadPuzzle(Connection& connection, PuzzleId id);
/// Loads it, and makes it the puzzle that was opened last.
std::optional<SavedPuzzle> openPuzzle(Connection& connection, PuzzleId id, const QDateTime& now);
/// Writes what differs from `saved`, and gives the puzzle as it now stands. If the row is no longer
/// as `saved` has it, that row is left alone and a new one is made.
SavedPuzzle saveHistory(Connection& connection, const SavedPuzzle& saved,
                        std::span<const Snapshot> history, int cursor, const QDateTime& now);

inline QVariant toVariant(PuzzleId id)
{
    return static_cast<qint64>(id);
}

/// `name`, or else "name (2)", "name (3)" and so on.
QString firstFreeName(const QString& name, const std::function<bool(const QString&)>& isTaken);

} // namespace wings
