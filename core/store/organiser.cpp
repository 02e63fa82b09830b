#include "store/organiser.h"

#include "store/listing.h"
#include "store/puzzle_rows.h"
#include "store/twins.h"
#include "store/when_done.h"

#include <algorithm>
#include <span>

namespace wings {
namespace {

constexpr int daysToRestore = 30;
/// Each batch is one transaction, short enough that the window's own writes hardly wait.
constexpr std::size_t changesInBatch = 1000;

using Changed = LibraryChange::Puzzle;

template <class Item, class Write>
void writeInBatches(Access& access, const std::vector<Item>& items, const Write& write)
{
    for (std::size_t first = 0; first < items.size(); first += changesInBatch) {
        const auto batch =
            std::span(items).subspan(first, std::min(changesInBatch, items.size() - first));
        access.write([&](Connection& connection) { write(connection, batch); });
    }
}

/// Those of the puzzles that are listed, and are not at the destination already.
std::vector<Changed> puzzlesToChange(Connection& connection, const std::vector<PuzzleId>& ids,
                                     const std::optional<QString>& destination)
{
    std::vector<Changed> puzzles;
    Statement row = connection.prepare(
        "SELECT name, collection, opened FROM puzzles WHERE id = ? AND removed IS NULL");
    for (const PuzzleId id : ids) {
        row.run({toVariant(id)});
        if (row.next() && row.text(1) != destination) {
            puzzles.push_back({id, row.text(0), row.text(1), !row.isNull(2)});
        }
    }
    return puzzles;
}

void eraseRemovedBefore(Access& access, const QDateTime& expiry)
{
    std::vector<PuzzleId> expired;
    access.read([&](Connection& connection) {
        expired.clear();
        Statement rows = connection.run("SELECT id FROM puzzles WHERE removed < ?",
                                        {expiry.toMSecsSinceEpoch()});
        while (rows.next()) {
            expired.push_back(PuzzleId{rows.number(0)});
        }
    });
    writeInBatches(access, expired, [](Connection& connection, std::span<const PuzzleId> batch) {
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

void applyChange(Access& access, const LibraryChange& change, const QDateTime& now)
{
    const QString column = change.destination ? "collection" : "removed";
    const QVariant value =
        change.destination ? QVariant(*change.destination) : QVariant(now.toMSecsSinceEpoch());
    writeInBatches(access, change.puzzles, [&](Connection& connection, auto batch) {
        Statement update =
            connection.prepare(QString("UPDATE puzzles SET %1 = ? WHERE id = ?").arg(column));
        for (const Changed& puzzle : batch) {
            update.run({value, toVariant(puzzle.id)});
        }
    });
    if (!change.destination) {
        eraseRemovedBefore(access, now.addDays(-daysToRestore));
    }
}

void revertChange(Access& access, const LibraryChange& change, const QDateTime& now)
{
    writeInBatches(access, change.puzzles, [&](Connection& connection, auto batch) {
        Statement update = connection.prepare(
            "UPDATE puzzles SET collection = ?, removed = iif(?, removed, NULL) WHERE id = ?");
        Twins twins(connection);
        for (const Changed& puzzle : batch) {
            update.run({puzzle.collection, change.destination.has_value(), toVariant(puzzle.id)});
            if (!change.destination) {
                twins.removeSpare(puzzle.id, now);
            }
        }
    });
}

} // namespace

Organiser::Organiser(Database& database, Clock clock)
    : m_database(database), m_clock(std::move(clock))
{
    // The ids may be those of other puzzles now.
    connect(&database, &Database::replaced, this, [this] {
        m_done.clear();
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

void Organiser::move(std::vector<PuzzleId> ids, const QString& collection)
{
    enqueue(
        [this, ids = std::move(ids), collection] { carryOut({.destination = collection}, ids); });
}

void Organiser::renameCollection(const QString& name, const QString& newName)
{
    Q_ASSERT(!name.isEmpty());
    if (const QString destination = newName.simplified(); !destination.isEmpty()) {
        enqueue([this, name, destination] { carryOut({destination, name}, {}); });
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
    if (isBusy()) {
        // Copied, since it may finish at once and leave the queue.
        std::function<void()>(m_waiting.front())();
    } else {
        emit stateChanged();
    }
}

void Organiser::carryOut(const LibraryChange& change, std::vector<PuzzleId> ids)
{
    const auto job = [change, ids = std::move(ids), now = m_clock()](Access& access) {
        LibraryChange done = change;
        access.read([&](Connection& connection) {
            done.puzzles = puzzlesToChange(
                connection,
                done.wholeCollection ? matchingIds(connection, {.collection = done.wholeCollection})
                                     : ids,
                done.destination);
        });
        applyChange(access, done, now);
        return done;
    };
    whenDone(m_database.inBackground(job), this, [this](const LibraryChange& done) {
        if (!done.puzzles.empty()) {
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
    const auto job = [change = std::move(m_done.back()), now = m_clock()](Access& access) {
        revertChange(access, change, now);
        return change;
    };
    m_done.pop_back();
    whenDone(m_database.inBackground(job), this, [this](const LibraryChange& change) {
        emit undone(change);
        finishFirst();
    });
}

} // namespace wings
