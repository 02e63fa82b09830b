#include "store/library/library.h"

#include "grid/notation.h"
#include "solve/random.h"
#include "store/database/background.h"
#include "store/database/columns.h"
#include "store/database/csv_export.h"
#include "store/library/puzzle_rows.h"
#include "text/tr.h"
#include "tutor/game/board_text.h"

#include <QLocale>

#include <algorithm>
#include <iterator>
#include <utility>

namespace wings {
namespace {

/// Runs `query(Connection&)` on another thread.
template <class Query>
auto readInBackground(Database& database, Query query)
{
    return database.inBackground(
        [&database, query = std::move(query)] { return database.ask(query); });
}

/// Whether `board` holds work that opening it over `puzzle` must keep.
bool bringsNewWork(const Snapshot& board, const SavedPuzzle& puzzle)
{
    return board != board.position.givensOnly() && !holdsAllOf(puzzle.history.front(), board) &&
           !holdsAllOf(puzzle.history[puzzle.cursor], board);
}

QString nameByTime(const QDateTime& now, bool isDiagram)
{
    return (isDiagram ? Tr::tr("Diagram of %1") : Tr::tr("Puzzle of %1"))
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

QStringList exportedFields(const LibraryEntry& entry)
{
    const Snapshot board{entry.position, entry.annotations};
    return {QString::fromStdString(toLine(entry.position.givensOnly())),
            entry.name,
            entry.comment,
            columns::fromTechniques(entry.needs),
            entry.finished ? "yes" : "no",
            entry.lastOpened.toString(Qt::ISODate),
            writeBoard(entry.isAtStart ? writtenAsStart(board) : board, OutputFormat::LibraryLine),
            entry.collection,
            entry.task.question,
            entry.task.pattern};
}

} // namespace

Library::Library(Database& database)
    : m_database(database), m_importer(database), m_organiser(database)
{
    connect(&database, &Database::replaced, this, &Library::listChanged);
    connect(&m_importer, &Importer::finished, this, &Library::listChanged);
    // Queued, so that a view has heard what was done before it searches again.
    connect(&m_organiser, &Organiser::changed, this, &Library::listChanged, Qt::QueuedConnection);
    connect(&m_organiser, &Organiser::undone, this, &Library::listChanged, Qt::QueuedConnection);
    connect(&database, &Database::replaced, this, &Library::refreshOutdatedTags);
    QMetaObject::invokeMethod(this, &Library::refreshOutdatedTags, Qt::QueuedConnection);
}

SavedPuzzle Library::open(const Snapshot& board, const QString& name)
{
    const Position& position = board.position;
    const QDateTime now = m_database.now();
    const bool isNamed = !name.trimmed().isEmpty();
    const bool isBlank = position == Position();
    NewPuzzle fresh{.key = keyOf(position, position),
                    .name = isNamed ? name : nameByTime(now, isBlank),
                    .board = board};
    SavedPuzzle puzzle{.name = fresh.name, .history = {board}};
    m_database.write([&](Connection& connection) {
        if (!isNamed) {
            fresh.name = numberedIfTaken(connection, nameByTime(now, isBlank));
        }
        // Each blank board is the start of another diagram.
        const std::optional<PuzzleId> id =
            isBlank ? std::nullopt : puzzleWithKey(connection, fresh.key);
        const std::optional<SavedPuzzle> known =
            id ? openPuzzle(connection, *id, now) : std::nullopt;
        puzzle =
            known ? *known
                  : openPuzzle(connection, insertPuzzle(connection, fresh), now).value_or(puzzle);
        if (bringsNewWork(board, puzzle)) {
            puzzle = saveLatestStep(connection, puzzle, writtenAsStart(board), now);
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
        [&](Connection& connection) { puzzle = openPuzzle(connection, id, m_database.now()); });
    if (puzzle) {
        tagInBackground(*puzzle);
        emit listChanged();
    }
    return puzzle;
}

bool Library::isEmpty() const
{
    return m_database.number("SELECT 1 FROM puzzles WHERE removed IS NULL") == 0;
}

std::optional<PuzzleId> Library::lastOpened() const
{
    const qint64 id = m_database.number("SELECT id FROM puzzles WHERE opened IS NOT NULL AND "
                                        "removed IS NULL ORDER BY opened DESC LIMIT 1");
    return id == 0 ? std::nullopt : std::optional(PuzzleId{id});
}

std::optional<SavedPuzzle> Library::read(PuzzleId id) const
{
    return m_database.ask([id](Connection& connection) { return readPuzzleRows(connection, id); });
}

std::optional<SavedPuzzle> Library::resume()
{
    const std::optional<PuzzleId> id = lastOpened();
    std::optional<SavedPuzzle> puzzle = id ? read(*id) : std::nullopt;
    if (puzzle) {
        tagInBackground(*puzzle);
    }
    return puzzle;
}

bool Library::save(SavedPuzzle& puzzle, std::span<const Snapshot> history, int cursor,
                   const Database::Work& alongside)
{
    Q_ASSERT(cursor >= 0 && cursor < std::ssize(history));
    if (cursor == puzzle.cursor && std::ranges::equal(history, puzzle.history)) {
        return false;
    }
    SavedPuzzle next;
    bool wasListed = false;
    const bool isSaved = m_database.write([&](Connection& connection) {
        wasListed = connection.number("SELECT removed IS NULL FROM puzzles WHERE id = ?",
                                      {toVariant(puzzle.id)}) != 0;
        next = saveHistory(connection, puzzle, history, cursor, m_database.now());
        if (next.position().givensOnly() != puzzle.position().givensOnly()) {
            markRemoved(connection, spareCopiesOf(connection, next.id), m_database.now());
        }
        if (alongside) {
            alongside(connection);
        }
    });
    if (!isSaved) {
        return false;
    }
    puzzle = std::move(next);
    tagInBackground(puzzle);
    if (wasListed) {
        emit entryChanged(puzzle.id);
    } else {
        emit listChanged();
    }
    return true;
}

SavedPuzzle Library::mendClues(PuzzleId id, const Position& mended)
{
    const bool isSuperseded =
        m_database.number("SELECT 1 FROM puzzles WHERE givens = ? AND id <> ? "
                          "AND removed IS NULL AND revision > 0",
                          {keyOf(mended, mended), toVariant(id)}) != 0;
    std::optional<SavedPuzzle> puzzle = isSuperseded ? std::nullopt : open(id);
    if (!puzzle) {
        m_organiser.remove({id});
        return open(mended);
    }
    std::vector history(puzzle->history.begin(), puzzle->history.begin() + puzzle->cursor + 1);
    history.emplace_back(mended);
    save(*puzzle, history, puzzle->cursor + 1);
    return *puzzle;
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

void Library::addToSet(const QString& collection, const SetEntry& entry)
{
    const NewPuzzle puzzle{.key = keyOf(entry.position, entry.position),
                           .board = entry.position,
                           .collection = asCollectionName(collection)};
    PuzzleId id{};
    m_database.write([&](Connection& connection) {
        id = insertPuzzle(connection, puzzle);
        writeEntry(connection, id, entry, Seal::Open);
    });
    tagInBackground({id, entry.name, {puzzle.board}});
    emit listChanged();
}

void Library::changeEntry(PuzzleId id, const SetEntry& entry)
{
    m_database.write(
        [&](Connection& connection) { writeEntry(connection, id, entry, Seal::Open); });
    emit entryChanged(id);
}

void Library::swapEntries(PuzzleId one, PuzzleId other)
{
    m_database.write([&](Connection& connection) {
        const QVariantList ids{toVariant(one), toVariant(other)};
        const qint64 sum =
            connection.number("SELECT sum(place) FROM puzzles WHERE id IN (?, ?)", ids);
        connection.run("UPDATE puzzles SET place = ? - place WHERE id IN (?, ?)",
                       QVariantList{sum} + ids);
    });
    emit listChanged();
}

void Library::unseal(const QString& collection)
{
    m_database.write([&](Connection& connection) {
        connection.run("UPDATE puzzles SET sealed = 0 WHERE collection = ? AND sealed",
                       {collection});
    });
    emit listChanged();
}

QFuture<QuestionSet> Library::questionSet(const QString& name, std::vector<PuzzleId> ids) const
{
    return m_database.inBackground([this, name, ids = std::move(ids)] {
        std::vector<SetEntry> chosen;
        std::ranges::transform(entries(ids), std::back_inserter(chosen), &LibraryEntry::asSetEntry);
        return questionSetOf(name, chosen);
    });
}

QFuture<std::vector<PuzzleId>> Library::find(const LibraryFilter& filter) const
{
    return readInBackground(
        m_database, [filter](Connection& connection) { return matchingIds(connection, filter); });
}

QFuture<LibrarySurvey> Library::survey() const
{
    return readInBackground(m_database, &surveyOf);
}

QFuture<std::optional<PuzzleId>> Library::nextUnsolved(const LibraryFilter& filter) const
{
    return readInBackground(m_database, [filter](Connection& connection) {
        return nextUnsolvedId(connection, filter);
    });
}

std::vector<LibraryEntry> Library::entries(std::span<const PuzzleId> ids, bool deleted) const
{
    return m_database.ask([&](Connection& connection) {
        std::vector<LibraryEntry> entries;
        forEachEntry(connection, ids, deleted,
                     [&](const LibraryEntry& entry) { entries.push_back(entry); });
        return entries;
    });
}

QFuture<std::vector<Position>> Library::sampleWithWings(const LibraryFilter& filter, int most,
                                                        std::uint64_t seed) const
{
    return readInBackground(m_database, [=](Connection& connection) {
        std::vector<PuzzleId> ids = matchingIds(connection, filter, WingsNeeded::Some);
        Random(seed).shuffle(ids);
        ids.resize(std::min<std::size_t>(ids.size(), most));
        std::vector<Position> starts;
        forEachEntry(connection, ids, filter.deleted, [&](const LibraryEntry& entry) {
            if (const std::optional<Position> start = startOf(entry.position)) {
                starts.push_back(*start);
            }
        });
        return starts;
    });
}

QFuture<Outcome> Library::exportCsv(const LibraryFilter& filter, const QString& path) const
{
    const auto fill = [filter](Connection& connection, const RecordWriter& write) {
        forEachEntry(connection, matchingIds(connection, filter), filter.deleted,
                     [&](const LibraryEntry& entry) { write(exportedFields(entry)); });
    };
    return m_database.inBackground([&database = m_database, path, fill] {
        return writeCsv(database, path,
                        {"puzzle", "name", "comment", "needs", "finished", "opened", "position",
                         "collection", "question", "pattern"},
                        fill);
    });
}

void Library::tagInBackground(const SavedPuzzle& puzzle)
{
    const PuzzleId id = puzzle.id;
    if (m_database.number("SELECT needs IS NULL FROM puzzles WHERE id = ?", {toVariant(id)}) == 0) {
        return;
    }
    const auto tag = [&database = m_database, id, current = puzzle.position(),
                      arrived = puzzle.history.front().position] {
        const Tags tags = tagsFor(current);
        return database.write([&](Connection& connection) {
            writeTags(connection, id, keyOf(current, arrived), tags);
        });
    };
    whenDone(m_database.inBackground(tag), this, [this, id](bool) { emit entryChanged(id); });
}

void Library::refreshOutdatedTags()
{
    if (m_database.ask(hasOutdatedTags)) {
        whenDone(
            m_database.inBackground([&database = m_database] { return refreshTags(database); }),
            this, [this](bool) { emit listChanged(); });
    }
}

} // namespace wings
