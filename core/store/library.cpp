#include "store/library.h"

#include "grid/notation.h"
#include "solve/path.h"
#include "solve/random.h"
#include "store/columns.h"
#include "store/csv_export.h"
#include "store/puzzle_rows.h"
#include "store/when_done.h"
#include "techniques/catalogue.h"
#include "text/tr.h"

#include <QLocale>

#include <algorithm>

namespace wings {
namespace {

constexpr int daysToRestore = 30;

enum class WingsNeeded { Any, Some };

std::vector<PuzzleId> matchingIds(Connection& connection, const LibraryFilter& filter,
                                  WingsNeeded wings = WingsNeeded::Any)
{
    // The words are matched here, since SQLite folds the case of ASCII letters only.
    const QStringList words = filter.text.simplified().split(' ', Qt::SkipEmptyParts);
    const QString tag =
        filter.technique ? ' ' + columns::fromTechnique(*filter.technique) + ' ' : " ";
    Statement rows = connection.run(
        QString("SELECT id, needs, %1 FROM puzzles WHERE removed IS NULL "
                "AND instr(' ' || ifnull(needs, '') || ' ', ?) ORDER BY opened DESC, id")
            .arg(words.isEmpty() ? "''" : "name || ' ' || comment"),
        {tag});
    const auto isWing = [](Technique technique) { return tierOf(technique) == Tier::Wing; };
    std::vector<PuzzleId> ids;
    while (rows.next()) {
        const QString text = rows.text(2);
        const auto isFound = [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, isFound) &&
            (wings == WingsNeeded::Any ||
             std::ranges::any_of(columns::toTechniques(rows.text(1)), isWing))) {
            ids.push_back(PuzzleId{rows.number(0)});
        }
    }
    return ids;
}

void forEachEntry(Connection& connection, std::span<const PuzzleId> ids,
                  const std::function<void(const LibraryEntry&)>& use)
{
    Statement row = connection.prepare("SELECT name, comment, position, needs, finished, opened "
                                       "FROM puzzles WHERE id = ? AND removed IS NULL");
    for (const PuzzleId id : ids) {
        row.run({toVariant(id)});
        if (row.next()) {
            use({id, row.text(0), row.text(1),
                 columns::toPosition(row.text(2)).value_or(Position()),
                 columns::toTechniques(row.text(3)), row.number(4) != 0,
                 row.isNull(5) ? QDateTime() : columns::toTime(row.number(5))});
        }
    }
}

/// Whether `board` holds work that opening it over `puzzle` must keep.
bool bringsNewWork(const Snapshot& board, const SavedPuzzle& puzzle)
{
    return board != board.position.givensOnly() && board != puzzle.history.front() &&
           board != puzzle.history[puzzle.cursor];
}

QString nameByTime(const QDateTime& now)
{
    return Tr::tr("Puzzle of %1")
        .arg(QLocale().toString(now.toLocalTime(), Tr::tr("d MMMM yyyy, HH:mm")));
}

QString numberedIfTaken(Connection& connection, const QString& timeName)
{
    return firstFreeName(timeName, [&](const QString& name) {
        // Only opened puzzles are named so, and an index finds those among a large collection.
        return connection.number("SELECT count(*) FROM puzzles WHERE opened > 0 AND name = ?",
                                 {name}) > 0;
    });
}

} // namespace

Library::Library(Database& database, Clock clock)
    : m_database(database), m_clock(std::move(clock)), m_importer(database)
{
    connect(&database, &Database::replaced, this, &Library::listChanged);
    connect(&m_importer, &Importer::finished, this, &Library::listChanged);
}

SavedPuzzle Library::open(const Snapshot& board, const QString& name)
{
    const Position& position = board.position;
    const QDateTime now = m_clock();
    const bool isNamed = !name.trimmed().isEmpty();
    NewPuzzle fresh{keyOf(position, position), isNamed ? name : nameByTime(now), {}, position};
    SavedPuzzle puzzle{.name = fresh.name, .history = {board}};
    m_database.write([&](Connection& connection) {
        if (!isNamed) {
            fresh.name = numberedIfTaken(connection, nameByTime(now));
        }
        const std::optional<PuzzleId> id = puzzleWithKey(connection, fresh.key);
        const std::optional<SavedPuzzle> known =
            id ? openPuzzle(connection, *id, now) : std::nullopt;
        puzzle =
            known ? *known
                  : openPuzzle(connection, insertPuzzle(connection, fresh), now).value_or(puzzle);
        if (!known && board != position) {
            puzzle = saveHistory(connection, puzzle, std::span(&board, 1), 0, now);
        } else if (bringsNewWork(board, puzzle)) {
            std::vector<Snapshot> history = puzzle.history;
            history.push_back(board);
            puzzle =
                saveHistory(connection, puzzle, history, static_cast<int>(history.size()) - 1, now);
            puzzle.coversEarlierWork = known && known->resumed;
        }
    });
    tagInBackground(puzzle);
    emit listChanged();
    return puzzle;
}

std::optional<SavedPuzzle> Library::open(PuzzleId id)
{
    std::optional<SavedPuzzle> puzzle;
    m_database.write(
        [&](Connection& connection) { puzzle = openPuzzle(connection, id, m_clock()); });
    if (puzzle) {
        tagInBackground(*puzzle);
        emit listChanged();
    }
    return puzzle;
}

bool Library::isEmpty() const
{
    qint64 found = 0;
    m_database.read([&](Connection& connection) {
        found = connection.number("SELECT EXISTS (SELECT 1 FROM puzzles WHERE removed IS NULL)");
    });
    return found == 0;
}

std::optional<PuzzleId> Library::lastOpened() const
{
    qint64 id = 0;
    m_database.read([&](Connection& connection) {
        id =
            connection.number("SELECT id FROM puzzles WHERE opened IS NOT NULL AND removed IS NULL "
                              "ORDER BY opened DESC LIMIT 1");
    });
    return id == 0 ? std::nullopt : std::optional(PuzzleId{id});
}

std::optional<SavedPuzzle> Library::resume()
{
    std::optional<SavedPuzzle> puzzle;
    if (const std::optional<PuzzleId> id = lastOpened()) {
        m_database.write([&](Connection& connection) { puzzle = loadPuzzle(connection, *id); });
    }
    if (puzzle) {
        tagInBackground(*puzzle);
    }
    return puzzle;
}

void Library::save(SavedPuzzle& puzzle, std::span<const Snapshot> history, int cursor)
{
    Q_ASSERT(cursor >= 0 && cursor < std::ssize(history));
    if (cursor == puzzle.cursor && std::ranges::equal(history, puzzle.history)) {
        return;
    }
    SavedPuzzle next;
    bool wasListed = false;
    const bool isSaved = m_database.write([&](Connection& connection) {
        wasListed = connection.number("SELECT removed IS NULL FROM puzzles WHERE id = ?",
                                      {toVariant(puzzle.id)}) != 0;
        next = saveHistory(connection, puzzle, history, cursor, m_clock());
    });
    if (!isSaved) {
        return;
    }
    const bool isInPlace = wasListed && next.id == puzzle.id;
    puzzle = std::move(next);
    tagInBackground(puzzle);
    if (isInPlace) {
        emit entryChanged(puzzle.id);
    } else {
        emit listChanged();
    }
}

void Library::rename(PuzzleId id, const QString& name)
{
    if (name.trimmed().isEmpty()) {
        return;
    }
    m_database.write([&](Connection& connection) {
        connection.run("UPDATE puzzles SET name = ? WHERE id = ?", {name.trimmed(), toVariant(id)});
    });
    emit entryChanged(id);
}

void Library::remove(PuzzleId id)
{
    const QDateTime now = m_clock();
    const qint64 expiry = now.addDays(-daysToRestore).toMSecsSinceEpoch();
    m_database.write([&](Connection& connection) {
        connection.run("UPDATE puzzles SET removed = ? WHERE id = ?",
                       {now.toMSecsSinceEpoch(), toVariant(id)});
        connection.run(
            "DELETE FROM steps WHERE puzzle IN (SELECT id FROM puzzles WHERE removed < ?)",
            {expiry});
        connection.run("DELETE FROM puzzles WHERE removed < ?", {expiry});
    });
    emit listChanged();
}

void Library::restore(PuzzleId id)
{
    m_database.write([&](Connection& connection) {
        connection.run("UPDATE puzzles SET removed = NULL WHERE id = ?", {toVariant(id)});
    });
    emit listChanged();
}

QFuture<std::vector<PuzzleId>> Library::find(const LibraryFilter& filter) const
{
    return m_database.inBackground([filter](Access& access) {
        std::vector<PuzzleId> ids;
        access.read([&](Connection& connection) { ids = matchingIds(connection, filter); });
        return ids;
    });
}

std::vector<LibraryEntry> Library::entries(std::span<const PuzzleId> ids) const
{
    std::vector<LibraryEntry> entries;
    m_database.read([&](Connection& connection) {
        entries.clear();
        forEachEntry(connection, ids, [&](const LibraryEntry& entry) { entries.push_back(entry); });
    });
    return entries;
}

QFuture<std::vector<Position>> Library::sampleWithWings(const LibraryFilter& filter, int most,
                                                        std::uint64_t seed) const
{
    return m_database.inBackground([=](Access& access) {
        std::vector<Position> starts;
        access.read([&](Connection& connection) {
            std::vector<PuzzleId> ids = matchingIds(connection, filter, WingsNeeded::Some);
            Random(seed).shuffle(ids);
            ids.resize(std::min<std::size_t>(ids.size(), most));
            starts.clear();
            forEachEntry(connection, ids, [&](const LibraryEntry& entry) {
                if (const std::optional<Position> start = startOf(entry.position)) {
                    starts.push_back(*start);
                }
            });
        });
        return starts;
    });
}

QFuture<Outcome> Library::exportCsv(const LibraryFilter& filter, const QString& path) const
{
    return m_database.inBackground([=](Access& access) {
        const QStringList header{"puzzle",   "name",   "comment", "needs",
                                 "finished", "opened", "position"};
        return writeCsv(
            access, path, header, [&](Connection& connection, const RecordWriter& write) {
                forEachEntry(
                    connection, matchingIds(connection, filter), [&](const LibraryEntry& entry) {
                        write({QString::fromStdString(toLine(entry.position.givensOnly())),
                               entry.name, entry.comment, columns::fromTechniques(entry.needs),
                               entry.finished ? "yes" : "no",
                               entry.lastOpened.toString(Qt::ISODate),
                               columns::fromPosition(entry.position)});
                    });
            });
    });
}

void Library::tagInBackground(const SavedPuzzle& puzzle)
{
    const QVariant id = toVariant(puzzle.id);
    bool isUntagged = false;
    m_database.read([&](Connection& connection) {
        isUntagged = connection.number("SELECT needs IS NULL FROM puzzles WHERE id = ?", {id}) != 0;
    });
    if (!isUntagged) {
        return;
    }
    const auto tag = [id, current = puzzle.position(),
                      arrived = puzzle.history.front().position](Access& access) {
        const std::optional<Position> start = startOf(current);
        const QString needs = start ? columns::fromTechniques(summarise(*start).needs) : QString();
        return access.write([&](Connection& connection) {
            connection.run("UPDATE puzzles SET needs = ? WHERE id = ? AND givens = ?",
                           {needs, id, keyOf(current, arrived)});
        });
    };
    whenDone(m_database.inBackground(tag), this,
             [this, id = puzzle.id](bool) { emit entryChanged(id); });
}

} // namespace wings
