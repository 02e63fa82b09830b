#include "store/library/importer.h"

#include "diagnosis/diagnosis.h"
#include "formats/reader.h"
#include "store/database/background.h"
#include "store/database/columns.h"
#include "store/library/listing.h"
#include "store/library/puzzle_rows.h"
#include "store/library/tags.h"
#include "text/tr.h"
#include "tutor/game/board_text.h"
#include "tutor/game/intake.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QIODevice>
#include <QLocale>
#include <QtConcurrentMap>

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

namespace wings {
namespace {

/// One import, of one or more files, for a background thread. Each record becomes a new puzzle,
/// or the latest step of one that is here, or is a repeat:
///
/// - A plain file makes a collection, which gets every board that the file holds. Only a board
///   that this collection has already is a repeat, so importing a file again adds what is new.
/// - A record of an export belongs to the puzzle that it was exported from, if that is here too.
///   It is a repeat if that puzzle's history has its board, and otherwise it is newer work.
/// - An entry of a set is added, sealed, unless its collection asks the same on the same board. If
///   that one is still sealed it takes the file's name, note and place, so a set can be sent again.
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
    void storeEntry(Connection& connection, const Incoming& incoming, Tally& tally) const;
    bool isMatched(PuzzleId id, const Tally& tally) const
    {
        return m_matched.contains(id) || tally.matched.contains(id);
    }
    PuzzleId add(Connection& connection, const Incoming& incoming, ImportReport& report) const;
    QString nameFor(const Incoming& incoming) const;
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

/// A record on its way in. One that is bad has a message and no position.
struct ImportJob::Incoming {
    PuzzleRecord record;
    /// Its place among the records of its file, from 1.
    int number = 0;
    Snapshot board;
    QString key;
    bool isRepeat = false;
    Tags tags;

    Incoming(PuzzleRecord read, int place) : record(std::move(read)), number(place)
    {
        if (record.position) {
            board = isInSet() ? *record.position : asWritten(record);
            key = keyOf(board.position, board.position);
        }
        if (record.library && record.library->collection) {
            record.library->collection = asCollectionName(*record.library->collection);
        }
    }

    bool isGood() const { return record.position.has_value(); }
    bool isInSet() const { return record.library && !asSetEntry().task.isEmpty(); }
    SetEntry asSetEntry() const
    {
        const LibraryDetails& details = record.library.value();
        return {board.position, {details.question, details.pattern}, record.name, details.comment};
    }
    /// The board as a later step must hold it, to look as it did.
    Snapshot asLaterStep() const { return record.hasMarks ? board : writtenAsStart(board); }
};

/// Each batch is one transaction, short enough that the window's own writes hardly wait.
constexpr int recordsInBatch = 200;

bool hasBoardInHistory(const SavedPuzzle& puzzle, const Snapshot& board)
{
    return std::ranges::any_of(puzzle.history,
                               [&](const Snapshot& step) { return holdsAllOf(step, board); });
}

/// Whether a puzzle of this collection came as this board.
bool collectionHas(Connection& connection, const QString& collection, const QString& key,
                   const Snapshot& board)
{
    return connection.number(
               "SELECT 1 FROM puzzles INDEXED BY puzzles_by_givens "
               "LEFT JOIN steps ON puzzle = id AND step = 0 "
               "WHERE givens = ? AND collection = ? AND removed IS NULL "
               "AND ifnull(steps.position, puzzles.position) = ? AND ifnull(annotations, '') = ?",
               {key, collection, columns::fromPosition(board.position),
                toText(board.annotations)}) != 0;
}

ImportJob::ImportJob(Database& database, QString title, std::optional<Position> opened,
                     Callbacks callbacks)
    : m_database(database),
      m_title(std::move(title)),
      m_opened(opened),
      m_callbacks(std::move(callbacks))
{
}

void ImportJob::read(QIODevice& input, const QString& source,
                     const std::function<void(int percent)>& onProgress)
{
    // Its own threads, so that questions being prepared never queue behind it.
    QThreadPool solvers;
    solvers.setThreadPriority(QThread::LowPriority);
    int percent = 0;
    PuzzleReader reader(input, [&](int reached) {
        if (reached > percent) {
            onProgress(percent = reached);
        }
        return !m_callbacks.isCancelled();
    });
    m_source = source;
    m_stem.clear();
    int count = 0;
    int towardsLimit = 0;
    while (!m_callbacks.isCancelled()) {
        Batch batch;
        for (std::optional<PuzzleRecord> record; std::ssize(batch) < recordsInBatch &&
                                                 towardsLimit < Importer::limit &&
                                                 (record = reader.next());) {
            towardsLimit += record->library ? 0 : 1;
            batch.emplace_back(std::move(*record), ++count);
        }
        if (batch.empty()) {
            break;
        }
        m_database.read([&](Connection& connection) {
            chooseCollection(connection, batch);
            for (Incoming& incoming : batch) {
                incoming.isRepeat = isPlainRepeat(connection, incoming);
            }
        });
        solve(batch, solvers);
        if (!m_callbacks.isCancelled() && !store(batch)) {
            m_report.problem = Tr::tr("The rest could not be saved.");
            return;
        }
        onProgress(percent = std::max(percent, 100 * towardsLimit / Importer::limit));
    }
    m_report.cancelled = m_callbacks.isCancelled();
    if (const std::optional<PuzzleRecord> rest =
            m_report.cancelled ? std::nullopt : reader.next()) {
        m_report.problem =
            Tr::tr(
                "Up to %1 puzzles are read from one file, so %3 was read only as far as line %2.")
                .arg(QLocale().toString(Importer::limit), QString::number(rest->line), source);
    }
}

void ImportJob::chooseCollection(Connection& connection, const Batch& first)
{
    const auto good = std::ranges::find_if(first, &Incoming::isGood);
    if (good == first.end() || !m_stem.isEmpty()) {
        return;
    }
    if (m_opened && std::ranges::count_if(first, &Incoming::isGood) <= Intake::mostInHandful) {
        m_collection = m_collection.value_or(QString());
    }
    // A collection that has the first puzzle came from this file, perhaps only in part.
    const auto goesOn = [&](const QString& name) {
        return collectionHas(connection, name, good->key, good->board);
    };
    m_collection = m_collection ? m_collection : firstFreeName(m_title, [&](const QString& name) {
        return isReservedName(name) ||
               (connection.number("SELECT 1 FROM puzzles WHERE collection = ? AND removed IS NULL",
                                  {name}) != 0 &&
                !goesOn(name));
    });
    const QString own = goesOn(*m_collection) ? *m_collection : QString();
    const QString base = QFileInfo(m_source).completeBaseName();
    m_stem = firstFreeName(base.isEmpty() ? m_source : base, [&](const QString& stem) {
        return connection.number(
                   "SELECT 1 FROM puzzles WHERE removed IS NULL AND rtrim(name, '0123456789') = ? "
                   "AND (collection = '' OR collection <> ?)",
                   {QString(stem + ' '), own}) != 0;
    });
}

void ImportJob::solve(Batch& batch, QThreadPool& solvers) const
{
    QtConcurrent::blockingMap(&solvers, batch, [this](Incoming& incoming) {
        PuzzleRecord& record = incoming.record;
        if (!incoming.isGood() || incoming.isRepeat || m_callbacks.isCancelled()) {
            return;
        }
        incoming.tags = tagsFor(*record.position);
        if (incoming.isInSet()) {
            record.message = questionOf(incoming.asSetEntry()).fault;
            if (!record.message.isEmpty()) {
                record.position.reset();
            }
        }
        // An export brings back even the faulty puzzles that the library held.
        if (incoming.tags.clues != Clues::Sound && !record.library) {
            const Diagnosis diagnosis = diagnose(*record.position);
            record.message =
                diagnosis.status == Status::ManySolutions
                    ? Tr::tr("This puzzle has more than one solution, so a clue may be missing.")
                    : diagnosis.message;
            record.position.reset();
        }
    });
}

bool ImportJob::store(const Batch& batch)
{
    Tally tally;
    const bool isStored = m_database.write([&](Connection& connection) {
        tally = {m_report};
        for (const Incoming& incoming : batch) {
            storeRecord(connection, incoming, tally);
        }
    });
    if (isStored) {
        m_matched.merge(tally.matched);
        m_report = std::move(tally.report);
        m_callbacks.onWork(tally.updated);
    }
    return isStored;
}

void ImportJob::storeRecord(Connection& connection, const Incoming& incoming, Tally& tally) const
{
    ImportReport& report = tally.report;
    if (!incoming.isGood()) {
        report.addBad({incoming.record.line, incoming.record.message});
    } else if (incoming.isInSet()) {
        storeEntry(connection, incoming, tally);
    } else if (!incoming.record.library) {
        const bool isRepeat = incoming.isRepeat || isPlainRepeat(connection, incoming);
        if (!isRepeat) {
            add(connection, incoming, report);
        } else if (incoming.record.position == m_opened && !report.metOpened) {
            report.metOpened = true;
        } else {
            ++report.repeats;
        }
    } else if (const std::optional<SavedPuzzle> known = exportedFrom(connection, incoming, tally)) {
        tally.matched.insert(known->id);
        if (incoming.board == incoming.board.position.givensOnly() ||
            hasBoardInHistory(*known, incoming.board)) {
            ++report.repeats;
            return;
        }
        saveLatestStep(connection, *known, incoming.asLaterStep(), m_database.now());
        if (const QDateTime opened = incoming.record.library->opened; opened.isValid()) {
            connection.run("UPDATE puzzles SET opened = max(ifnull(opened, 0), ?) WHERE id = ?",
                           {opened.toMSecsSinceEpoch(), toVariant(known->id)});
        }
        tally.updated.push_back(known->id);
        ++report.updated;
    } else {
        tally.matched.insert(add(connection, incoming, report));
    }
}

void ImportJob::storeEntry(Connection& connection, const Incoming& incoming, Tally& tally) const
{
    SetEntry entry = incoming.asSetEntry();
    std::optional<PuzzleId> id;
    for (Statement rows = connection.run(
             "SELECT id, sealed, comment FROM puzzles INDEXED BY puzzles_by_givens "
             "WHERE givens = ? AND position = ? AND question = ? AND pattern = ? "
             "AND collection = ? AND removed IS NULL ORDER BY place",
             {incoming.key, columns::fromPosition(entry.position), entry.task.question,
              entry.task.pattern, incoming.record.library->collection.value_or(*m_collection)});
         !id && rows.next();) {
        const PuzzleId known{rows.number(0)};
        const bool isSealed = rows.number(1) != 0;
        const bool hasNote = rows.text(2) == entry.note;
        if (isMatched(known, tally) || !(isSealed || hasNote)) {
            continue;
        }
        tally.matched.insert(known);
        ++(hasNote ? tally.report.repeats : tally.report.updated);
        if (!isSealed) {
            return;
        }
        id = known;
    }
    if (id) {
        connection.run("UPDATE puzzles SET place = 0 WHERE id = ?", {toVariant(*id)});
    } else {
        id = add(connection, incoming, tally.report);
        tally.matched.insert(*id);
    }
    entry.name = nameFor(incoming);
    writeEntry(connection, *id, entry, Seal::Sealed);
}

QString ImportJob::nameFor(const Incoming& incoming) const
{
    const QString& name = incoming.record.name;
    return name.isEmpty() ? m_stem + ' ' + QString::number(incoming.number) : name;
}

PuzzleId ImportJob::add(Connection& connection, const Incoming& incoming,
                        ImportReport& report) const
{
    const PuzzleRecord& record = incoming.record;
    const LibraryDetails details = record.library.value_or(
        LibraryDetails{Tr::tr("%1, line %2").arg(m_source, QString::number(record.line))});
    const NewPuzzle puzzle{.key = incoming.key,
                           .name = nameFor(incoming),
                           .comment = details.comment,
                           .board = incoming.board,
                           .collection = details.collection.value_or(m_collection.value()),
                           .opened = incoming.isInSet() ? QDateTime() : details.opened};
    const PuzzleId id = insertPuzzle(connection, puzzle);
    // A first step with nothing struck is shown blank, so full marks take a second.
    if (record.library && !incoming.isInSet() &&
        incoming.asLaterStep() != writtenAsStart(incoming.board)) {
        saveLatestStep(connection, {id, puzzle.name, {incoming.board}}, incoming.board,
                       m_database.now());
    }
    writeTags(connection, id, puzzle.key, incoming.tags);
    if (!puzzle.collection.isEmpty() &&
        (puzzle.collection == m_collection || (incoming.isInSet() && !report.firstAdded))) {
        report.collection = puzzle.collection;
    }
    report.firstAdded = report.firstAdded.value_or(id);
    ++report.added;
    return id;
}

bool ImportJob::isPlainRepeat(Connection& connection, const Incoming& incoming) const
{
    if (!incoming.isGood() || incoming.record.library) {
        return false;
    }
    if (!m_collection.value().isEmpty()) {
        return collectionHas(connection, *m_collection, incoming.key, incoming.board);
    }
    // One of a handful is the learner's own, as if it were opened, and so may be anywhere.
    const bool isBare = incoming.board == incoming.board.position.givensOnly();
    Statement rows =
        connection.run("SELECT id FROM puzzles WHERE givens = ? AND removed IS NULL AND place = 0",
                       {incoming.key});
    while (rows.next()) {
        const std::optional<SavedPuzzle> known =
            readPuzzleRows(connection, PuzzleId{rows.number(0)});
        if (known && (isBare || hasBoardInHistory(*known, incoming.board))) {
            return true;
        }
    }
    return false;
}

// In a collection it is known by its name or its board, since a collection may hold several
// positions of one puzzle. One of the learner's own may have come to each computer in another way.
std::optional<SavedPuzzle> ImportJob::exportedFrom(Connection& connection, const Incoming& incoming,
                                                   const Tally& tally) const
{
    const PuzzleRecord& record = incoming.record;
    const QString collection = record.library->collection.value_or(QString());
    // A diagram's key is the position in which it came, which its export no longer has.
    const bool isDiagram = incoming.key == columns::fromPosition(incoming.board.position);
    Statement rows = connection.run("SELECT id, collection, opened, place FROM puzzles WHERE "
                                    "givens = ? AND removed IS NULL UNION "
                                    "SELECT id, collection, opened, place FROM puzzles WHERE ? AND "
                                    "givens GLOB ':*' AND name = ? AND "
                                    "removed IS NULL "
                                    "ORDER BY opened DESC",
                                    {incoming.key, isDiagram, record.name});
    std::optional<SavedPuzzle> best;
    std::tuple<bool, bool, bool> bestLikeness;
    while (rows.next()) {
        const PuzzleId id{rows.number(0)};
        const bool isBeside = rows.text(1) == collection;
        const bool isInSet = rows.number(3) > 0;
        if (isMatched(id, tally) || isInSet || !(isBeside || collection.isEmpty())) {
            continue;
        }
        std::optional<SavedPuzzle> puzzle = readPuzzleRows(connection, id);
        const bool hasName = puzzle && puzzle->name == record.name;
        const bool hasBoard = puzzle && hasBoardInHistory(*puzzle, incoming.board);
        const std::tuple likeness{isBeside, hasName, hasBoard};
        if ((hasName || hasBoard || collection.isEmpty()) && (!best || likeness > bestLikeness)) {
            best = std::move(puzzle);
            bestLikeness = likeness;
        }
    }
    return best;
}

constexpr int mostBadLinesListed = 1000;

/// Opens it for reading, or says why that cannot be done.
std::optional<QString> openToImport(QFile& file)
{
    const QString shown = QDir::toNativeSeparators(file.fileName());
    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo info(file); info.exists() && !info.isFile()) {
        return Tr::tr("%1 is not a file.").arg(shown);
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return Tr::tr("Could not open %1: %2.").arg(shown, file.errorString());
    }
    return std::nullopt;
}

} // namespace

void ImportReport::addBad(BadLine line)
{
    if (++bad <= mostBadLinesListed) {
        badLines.push_back(std::move(line));
    }
}

Importer::Importer(Database& database) : m_database(database)
{
    connect(&database, &Database::aboutToBeReplaced, this, &Importer::cancel);
}

void Importer::importFiles(const QStringList& paths, const std::optional<Position>& opened)
{
    Q_ASSERT(!paths.isEmpty());
    const QString source = paths.size() == 1 ? QFileInfo(paths.first()).fileName()
                                             : Tr::tr("%L1 files").arg(paths.size());
    const QString first = QFileInfo(paths.first()).completeBaseName().simplified();
    const QString title =
        paths.size() == 1 ? first : Tr::tr("%1 and %L2 more").arg(first).arg(paths.size() - 1);
    enqueue({.source = source,
             .title = first.isEmpty() ? source : title,
             .paths = paths,
             .opened = opened});
}

void Importer::importText(const QString& text, const QString& source,
                          const std::optional<Position>& opened)
{
    enqueue({.source = source, .title = source, .text = text, .opened = opened});
}

void Importer::cancel()
{
    if (isRunning()) {
        m_cancelled = true;
        m_requests.resize(1);
    }
}

void Importer::enqueue(Request request)
{
    m_requests.push_back(std::move(request));
    if (m_requests.size() == 1) {
        startNext();
    }
}

void Importer::startNext()
{
    m_cancelled = false;
    const auto job = [this, request = m_requests.front()] { return run(request); };
    whenDone(m_database.inBackground(job), this, [this](const ImportReport& report) {
        m_requests.pop_front();
        const bool hasNext = isRunning();
        emit finished(report);
        if (hasNext) {
            startNext();
        }
    });
    emit started(m_requests.front().source);
}

ImportReport Importer::run(const Request& request)
{
    const qsizetype count = std::max<qsizetype>(request.paths.size(), 1);
    ImportJob job(m_database, request.title, request.opened,
                  {.isCancelled = [this] { return m_cancelled || m_database.isStopping(); },
                   .onWork =
                       [this](const std::vector<PuzzleId>& ids) {
                           QMetaObject::invokeMethod(this, [this, ids] { emit workArrived(ids); });
                       }});
    ImportReport& report = job.report();
    const auto importPart = [&](QIODevice& input, const QString& source, qsizetype part) {
        job.read(input, source, [&](int percent) {
            const auto ofAll = static_cast<int>((100 * part + percent) / count);
            QMetaObject::invokeMethod(
                this, [this, ofAll, added = report.added] { emit progressed(ofAll, added); });
        });
    };
    if (request.paths.isEmpty()) {
        QBuffer buffer;
        buffer.setData(request.text.toUtf8());
        buffer.open(QIODevice::ReadOnly);
        importPart(buffer, request.source, 0);
    }
    for (qsizetype part = 0; part < request.paths.size() && !report.cancelled; ++part) {
        QFile file(request.paths[part]);
        const QString name = QFileInfo(file).fileName();
        const std::size_t listed = report.badLines.size();
        if (const std::optional<QString> trouble = openToImport(file); !trouble) {
            importPart(file, name, part);
        } else if (count == 1) {
            report.problem = *trouble;
        } else {
            report.addBad({0, *trouble});
        }
        for (std::size_t at = listed; count > 1 && at < report.badLines.size(); ++at) {
            report.badLines[at].file = name;
        }
    }
    return report;
}

} // namespace wings
