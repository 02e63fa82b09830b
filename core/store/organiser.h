#pragma once

#include "store/database.h"
#include "store/puzzle.h"

#include <QFuture>
#include <QObject>

#include <deque>
#include <functional>
#include <optional>
#include <vector>

namespace wings {

/// A deletion or a move of some puzzles.
struct LibraryChange {
    /// A puzzle as it was before.
    struct Puzzle {
        PuzzleId id{};
        QString name;
        QString collection;
        bool wasOpened = false;
    };

    /// The collection that they went to, which is empty for the learner's own. Nothing if they were
    /// deleted.
    std::optional<QString> destination;
    /// Set if they were chosen as all of this collection.
    std::optional<QString> wholeCollection;
    std::vector<Puzzle> puzzles;
};

/// Deletes and moves puzzles, any number at once, and undoes that. Each call is carried out in the
/// background, after those before it.
class Organiser : public QObject {
    Q_OBJECT

public:
    Organiser(Database& database, Clock clock);

    /// Hides puzzles. For thirty days, saving one brings it back.
    void remove(std::vector<PuzzleId> ids);
    void removeCollection(const QString& name);
    /// Makes the collection if need be. An empty name takes them out of any.
    void move(std::vector<PuzzleId> ids, const QString& collection);
    /// To the name of another collection, it merges the two. A blank name changes nothing.
    void renameCollection(const QString& name, const QString& newName);

    bool canUndo() const { return !m_done.empty() || isBusy(); }
    /// Takes back the latest change. A puzzle that has come in again since it was deleted is not
    /// listed twice, unless both copies hold work.
    void undo();
    bool isBusy() const { return !m_waiting.empty(); }

signals:
    /// Not for a call that found nothing to change.
    void changed(const wings::LibraryChange& change);
    void undone(const wings::LibraryChange& change);
    /// It became busy or idle, or has forgotten what there was to undo.
    void stateChanged();

private:
    void enqueue(const std::function<void()>& start);
    void finishFirst();
    void carryOut(const LibraryChange& change, std::vector<PuzzleId> ids);
    void takeBackLatest();

    Database& m_database;
    Clock m_clock;
    std::vector<LibraryChange> m_done;
    /// The first is the one that runs.
    std::deque<std::function<void()>> m_waiting;
};

} // namespace wings
