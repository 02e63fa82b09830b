#pragma once

#include "store/database/database.h"
#include "store/library/puzzle_rows.h"

#include <QFuture>
#include <QObject>

#include <deque>
#include <functional>
#include <optional>
#include <vector>

namespace wings {

/// A deletion, a recovery or a move of some puzzles.
struct LibraryChange {
    enum class Kind { Deletion, Recovery, Transfer };

    /// A puzzle as it was before.
    struct Puzzle {
        PuzzleId id{};
        /// Empty for an entry that is sealed.
        QString name;
        QString collection;
        bool wasOpened = false;
    };

    Kind kind = Kind::Deletion;
    /// For a transfer: the collection that they went to, which is empty for the learner's own.
    QString destination;
    /// Set if they were chosen as all of this collection.
    std::optional<QString> wholeCollection;
    std::vector<Puzzle> puzzles;
};

/// Deletes, recovers and moves puzzles, any number at once, and undoes that. Each call is carried
/// out in the background, after those before it.
class Organiser : public QObject {
    Q_OBJECT

public:
    /// A deleted puzzle can be recovered for at least so long.
    static constexpr int daysKept = 30;

    explicit Organiser(Database& database);

    void remove(std::vector<PuzzleId> ids);
    void removeCollection(const QString& name);
    /// Brings deleted puzzles back, each to its collection.
    void recover(std::vector<PuzzleId> ids);
    /// Makes the collection if need be. An empty name takes them out of any.
    void move(std::vector<PuzzleId> ids, const QString& collection);
    /// To the name of another collection, it merges the two. A blank or reserved name changes
    /// nothing.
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
    std::vector<LibraryChange> m_done;
    /// The first is the one that runs.
    std::deque<std::function<void()>> m_waiting;
    /// The one that runs was made in a database that has since been replaced.
    bool m_isFirstStale = false;
};

} // namespace wings
