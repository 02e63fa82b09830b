#pragma once

#include "store/library/importer.h"

#include <QIODevice>

#include <functional>
#include <set>

namespace wings {

/// One import, of one or more files, for a background thread. Each record becomes a new puzzle,
/// or the latest step of one that is here, or is a repeat:
///
/// - A plain file makes a collection, which gets every board that the file holds. Only a board
///   that this collection has already is a repeat, so importing a file again adds what is new.
/// - A record of an export belongs to the puzzle that it was exported from, if that is here too.
///   It is a repeat if that puzzle's history has its board, and otherwise it is newer work.
class ImportJob {
public:
    struct Callbacks {
        /// Asked often, and from several threads.
        std::function<bool()> isCancelled;
        std::function<void(const std::vector<PuzzleId>&)> onWork;
    };

    /// `title` names the collection. `opened` has just been opened from the same input.
    ImportJob(Database& database, QString title, std::optional<Position> opened,
              Callbacks callbacks);

    /// `input` is open for reading.
    void read(QIODevice& input, const QString& source,
              const std::function<void(int percent)>& onProgress);
    ImportReport& report() { return m_report; }

private:
    struct Incoming;
    using Batch = std::vector<Incoming>;

    /// What storing a batch has come to. It counts only once the transaction has ended.
    struct Tally {
        ImportReport report;
        /// The puzzles that it gave a step.
        std::vector<PuzzleId> updated;
        /// The puzzles that it found for records of an export.
        std::set<PuzzleId> matched;
    };

    void chooseCollection(Connection& connection, const Batch& first);
    void solve(Batch& batch, QThreadPool& solvers) const;
    bool store(const Batch& batch);
    void storeRecord(Connection& connection, const Incoming& incoming, Tally& tally) const;
    PuzzleId add(Connection& connection, const Incoming& incoming, ImportReport& report) const;
    bool isPlainRepeat(Connection& connection, const Incoming& incoming) const;
    std::optional<SavedPuzzle> exportedFrom(Connection& connection, const Incoming& incoming,
                                            const Tally& tally) const;

    Database& m_database;
    QString m_title;
    std::optional<Position> m_opened;
    Callbacks m_callbacks;
    /// For the puzzles that do not name one; empty for the learner's own. Nothing until the first
    /// puzzle is read.
    std::optional<QString> m_collection;
    /// The file that is being read.
    QString m_source;
    /// With a number after it, this names a puzzle of that file that has no name.
    QString m_stem;
    /// Two records of one export are two puzzles, so none is matched twice.
    std::set<PuzzleId> m_matched;
    ImportReport m_report;
};

} // namespace wings
