#pragma once

#include "store/database.h"
#include "store/importer.h"
#include "store/outcome.h"
#include "store/puzzle.h"

#include <QFuture>
#include <QObject>

#include <span>

namespace wings {

/// The learner's puzzles, each with its undo history.
class Library : public QObject {
    Q_OBJECT

public:
    Library(Database& database, Clock clock);

    /// Keeps a puzzle that was pasted, typed or read; with no name, it is named by the date. If
    /// its givens are here already, that puzzle is resumed. Entries, marks and notes that are new
    /// to
    /// it become its latest step, so that undo leads back to the earlier work.
    SavedPuzzle open(const Snapshot& board, const QString& name = {});
    /// Nothing if there is no such puzzle.
    std::optional<SavedPuzzle> open(PuzzleId id);
    bool isEmpty() const;
    std::optional<PuzzleId> lastOpened() const;
    /// The puzzle opened last, for start-up. It is not noted as opened again, which would have to
    /// wait for the disk.
    std::optional<SavedPuzzle> resume();

    /// Call at each change; only what differs from `puzzle` is written, and `puzzle` follows. If
    /// another copy of the program has saved it meanwhile, both are kept: `puzzle` goes on under a
    /// new id and name.
    void save(SavedPuzzle& puzzle, std::span<const Snapshot> history, int cursor);

    /// A blank name changes nothing.
    void rename(PuzzleId id, const QString& name);
    /// Hides a puzzle. For thirty days, restoring or saving it brings it back.
    void remove(PuzzleId id);
    void restore(PuzzleId id);

    /// The puzzles that match: those opened first, latest first, then the rest as imported.
    QFuture<std::vector<PuzzleId>> find(const LibraryFilter& filter) const;
    /// One page of what find() gave, in the same order, less any that are removed.
    std::vector<LibraryEntry> entries(std::span<const PuzzleId> ids) const;
    /// The starting positions of up to `most` puzzles that match and need a wing, drawn by `seed`.
    QFuture<std::vector<Position>> sampleWithWings(const LibraryFilter& filter, int most,
                                                   std::uint64_t seed) const;
    QFuture<Outcome> exportCsv(const LibraryFilter& filter, const QString& path) const;

    Importer& importer() { return m_importer; }

signals:
    /// Puzzles came, went, or changed their order.
    void listChanged();
    /// One puzzle's name, position or tags changed.
    void entryChanged(wings::PuzzleId id);

private:
    void tagInBackground(const SavedPuzzle& puzzle);

    Database& m_database;
    Clock m_clock;
    Importer m_importer;
};

} // namespace wings
