#include "store/library/organiser.h"

#include "store/database/background.h"
#include "store/library/listing.h"
#include "store/library/puzzle_rows.h"

#include <algorithm>
#include <iterator>
#include <span>

namespace wings {
namespace {

/// Each batch is one transaction, short enough that the window's own writes hardly wait.
constexpr std::size_t changesInBatch = 1000;

using ChangedPuzzle = LibraryChange::Puzzle;

template <class Item, class Write>
void writeInBatches(Database& database, const std::vector<Item>& items, const Write& write)
{
    for (std::size_t first = 0; first < items.size(); first += changesInBatch) {
        const auto batch =
            std::span(items).subspan(first, std::min(changesInBatch, items.size() - first));
        database.write([&](Connection& connection) { write(connection, batch); });
    }
}

/// Those of the puzzles that the change would make a difference to.
std::vector<ChangedPuzzle> puzzlesToChange(Connection& connection, const std::vector<PuzzleId>& ids,
                                           const LibraryChange& change)
{
    using enum LibraryChange::Kind;
    std::vector<ChangedPuzzle> puzzles;
    Statement row =
        connection.prepare("SELECT iif(sealed, '', name), collection, opened FROM puzzles "
                           "WHERE id = ? AND (removed IS NOT NULL) = ?");
    for (const PuzzleId id : ids) {
        row.run({toVariant(id), change.kind == Recovery});
        if (row.next() && (change.kind != Transfer || row.text(1) != change.destination)) {
            puzzles.push_back({id, row.text(0), row.text(1), !row.isNull(2)});
        }
    }
    return puzzles;
}

void eraseRemovedBefore(Database& database, const QDateTime& expiry)
{
    std::vector<PuzzleId> expired;
    database.read([&](Connection& connection) {
        expired.clear();
        Statement rows = connection.run("SELECT id FROM puzzles WHERE removed < ?",
                                        {expiry.toMSecsSinceEpoch()});
        while (rows.next()) {
            expired.push_back(PuzzleId{rows.number(0)});
        }
    });
    writeInBatches(database, expired, [](Connection& connection, std::span<const PuzzleId> batch) {
        Statement puzzle =
            connection.prepare("DELETE FROM puzzles WHERE id = ? AND removed IS NOT NULL");
        Statement steps = connection.prepare("DELETE FROM steps WHERE puzzle = ?");
        for (const PuzzleId id : batch) {
            puzzle.run({toVariant(id)});
            if (puzzle.changedRows() > 0) {
                steps.run({toVariant(id)});
            }
        }
    });
}

/// Sets a column of each of the puzzles to `valueFor(puzzle)`.
template <class ValueFor>
void setColumn(Database& database, const std::vector<ChangedPuzzle>& puzzles, const QString& column,
               const ValueFor& valueFor)
{
    writeInBatches(database, puzzles, [&](Connection& connection, auto batch) {
        Statement update =
            connection.prepare(QString("UPDATE puzzles SET %1 = ? WHERE id = ?").arg(column));
        for (const ChangedPuzzle& puzzle : batch) {
            update.run({valueFor(puzzle), toVariant(puzzle.id)});
        }
    });
}

void deletePuzzles(Database& database, const std::vector<ChangedPuzzle>& puzzles,
                   const QDateTime& now)
{
    setColumn(database, puzzles, "removed",
              [&](const ChangedPuzzle&) { return now.toMSecsSinceEpoch(); });
    eraseRemovedBefore(database, now.addDays(-Organiser::daysKept));
}

void recoverPuzzles(Database& database, const std::vector<ChangedPuzzle>& puzzles,
                    const QDateTime& now)
{
    // Asked first, since puzzles that were deleted together are no copies of each other.
    const std::vector<PuzzleId> spare = database.ask([&](Connection& connection) {
        std::vector<PuzzleId> all;
        for (const ChangedPuzzle& puzzle : puzzles) {
            std::ranges::copy(spareCopiesOf(connection, puzzle.id), std::back_inserter(all));
        }
        return all;
    });
    setColumn(database, puzzles, "removed", [](const ChangedPuzzle&) { return QVariant(); });
    writeInBatches(database, spare, [&](Connection& connection, std::span<const PuzzleId> batch) {
        markRemoved(connection, batch, now);
    });
}

void applyChange(Database& database, const LibraryChange& change, const QDateTime& now)
{
    switch (change.kind) {
    case LibraryChange::Kind::Deletion:
        deletePuzzles(database, change.puzzles, now);
        break;
    case LibraryChange::Kind::Recovery:
        recoverPuzzles(database, change.puzzles, now);
        break;
    case LibraryChange::Kind::Transfer:
        setColumn(database, change.puzzles, "collection",
                  [&](const ChangedPuzzle&) { return change.destination; });
        break;
    }
}

void revertChange(Database& database, const LibraryChange& change, const QDateTime& now)
{
    switch (change.kind) {
    case LibraryChange::Kind::Deletion:
        recoverPuzzles(database, change.puzzles, now);
        break;
    case LibraryChange::Kind::Recovery:
        deletePuzzles(database, change.puzzles, now);
        break;
    case LibraryChange::Kind::Transfer:
        setColumn(database, change.puzzles, "collection", std::mem_fn(&ChangedPuzzle::collection));
        break;
    }
}

} // namespace

Organiser::Organiser(Database& database) : m_database(database)
{
    // The ids may be those of other puzzles now.
    connect(&database, &Database::replaced, this, [this] {
        m_done.clear();
        m_isFirstStale = isBusy();
        m_waiting.resize(m_isFirstStale ? 1 : 0);
        emit stateChanged();
    });
}

void Organiser::remove(std::vector<PuzzleId> ids)
{
    enqueue([this, ids = std::move(ids)] { carryOut({}, ids); });
}

void Organiser::removeCollection(const QString& name)
{
    Q_ASSERT(!name.isEmpty());
    enqueue([this, name] { carryOut({.wholeCollection = name}, {}); });
}

void Organiser::recover(std::vector<PuzzleId> ids)
{
    enqueue([this, ids = std::move(ids)] { carryOut({LibraryChange::Kind::Recovery}, ids); });
}

void Organiser::move(std::vector<PuzzleId> ids, const QString& collection)
{
    enqueue([this, ids = std::move(ids), collection] {
        carryOut({LibraryChange::Kind::Transfer, collection}, ids);
    });
}

void Organiser::renameCollection(const QString& name, const QString& newName)
{
    Q_ASSERT(!name.isEmpty());
    if (const QString destination = newName.simplified();
        !destination.isEmpty() && !isReservedName(destination)) {
        enqueue([this, name, destination] {
            carryOut({LibraryChange::Kind::Transfer, destination, name}, {});
        });
    }
}

void Organiser::undo()
{
    enqueue([this] { takeBackLatest(); });
}

void Organiser::enqueue(const std::function<void()>& start)
{
    m_waiting.push_back(start);
    if (m_waiting.size() == 1) {
        start();
        emit stateChanged();
    }
}

void Organiser::finishFirst()
{
    m_waiting.pop_front();
    m_isFirstStale = false;
    if (isBusy()) {
        // Copied, since it may finish at once and leave the queue.
        std::function<void()>(m_waiting.front())();
    } else {
        emit stateChanged();
    }
}

void Organiser::carryOut(const LibraryChange& change, std::vector<PuzzleId> ids)
{
    const auto job = [change, ids = std::move(ids), now = m_database.now(),
                      &database = m_database] {
        LibraryChange done = change;
        database.read([&](Connection& connection) {
            done.puzzles = puzzlesToChange(
                connection,
                done.wholeCollection ? matchingIds(connection, {.collection = done.wholeCollection})
                                     : ids,
                done);
        });
        applyChange(database, done, now);
        return done;
    };
    whenDone(m_database.inBackground(job), this, [this](const LibraryChange& done) {
        if (!done.puzzles.empty() && !m_isFirstStale) {
            m_done.push_back(done);
            emit changed(done);
        }
        finishFirst();
    });
}

void Organiser::takeBackLatest()
{
    if (m_done.empty()) {
        finishFirst();
        return;
    }
    const auto job = [change = std::move(m_done.back()), now = m_database.now(),
                      &database = m_database] {
        revertChange(database, change, now);
        return change;
    };
    m_done.pop_back();
    whenDone(m_database.inBackground(job), this, [this](const LibraryChange& change) {
        if (!m_isFirstStale) {
            emit undone(change);
        }
        finishFirst();
    });
}

} // namespace wings
