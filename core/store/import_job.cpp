#include "store/import_job.h"

#include "diagnosis/diagnosis.h"
#include "formats/reader.h"
#include "store/columns.h"
#include "store/puzzle_rows.h"
#include "store/tags.h"
#include "text/tr.h"
#include "tutor/game/faults.h"
#include "tutor/game/intake.h"

#include <QFileInfo>
#include <QLocale>
#include <QtConcurrentMap>
#include <algorithm>

namespace wings {
namespace {

/// Each batch is one transaction, short enough that the window's own writes hardly wait.
constexpr int batchSize = 200;

/// A record on its way in. One that is bad has a message and no position.
struct Arrival {
    PuzzleRecord record;
    /// Its place among the records of the input, from 1.
    int number = 0;
    QString key;
    bool isKnown = false;
    Tags tags;
    Annotations annotations;
};

std::vector<Arrival> readBatch(PuzzleReader& reader, int& count)
{
    std::vector<Arrival> batch;
    while (std::ssize(batch) < batchSize && count < Importer::limit) {
        const std::optional<PuzzleRecord> record = reader.next();
        if (!record) {
            break;
        }
        const std::optional<Position>& position = record->position;
        batch.push_back({*record, ++count, position ? keyOf(*position, *position) : QString()});
        if (!record->cornerNotes.empty()) {
            const Snapshot board = asWritten(*record);
            batch.back().record.position = board.position;
            batch.back().annotations = board.annotations;
        }
    }
    return batch;
}

bool isHandful(const std::vector<Arrival>& firstBatch)
{
    const auto isGood = [](const Arrival& arrival) { return arrival.record.position.has_value(); };
    return std::ranges::count_if(firstBatch, isGood) <= Intake::mostInHandful;
}

/// A library may hold the same givens twice, with other work under another name, and so may its
/// export. A diagram that has been worked on is no longer at the position that is its key.
bool isRepeat(Connection& connection, const Arrival& arrival)
{
    const PuzzleRecord& record = arrival.record;
    if (!record.library) {
        return puzzleWithKey(connection, arrival.key).has_value();
    }
    const QString position = columns::fromPosition(*record.position);
    const QString select = "SELECT 1 FROM puzzles WHERE removed IS NULL AND ";
    return connection.number(select + "givens = ? AND (name = ? OR position = ?)",
                             {arrival.key, record.name, position}) != 0 ||
           (arrival.key == position &&
            connection.number(select + "opened > 0 AND name = ? AND position = ?",
                              {record.name, position}) != 0);
}

void examine(Arrival& arrival)
{
    PuzzleRecord& record = arrival.record;
    if (!record.position || arrival.isKnown) {
        return;
    }
    arrival.tags = tagsFor(*record.position);
    if (arrival.tags.clues != Clues::Sound && !record.library) {
        const Diagnosis diagnosis = diagnose(*record.position);
        record.message =
            diagnosis.status == Status::ManySolutions
                ? Tr::tr("This puzzle has more than one solution, so a clue may be missing.")
                : diagnosis.message;
        record.position.reset();
    }
}

/// What is the same for every puzzle of one import.
struct Origin {
    QString source;
    /// With a number after it, this names a puzzle that has no name.
    QString stem;
    /// The key of the puzzle that was opened, if one was.
    QString openedKey;
    QString collection;
};

Origin originOf(const ImportJob& job, Access& access)
{
    const QString base = QFileInfo(job.source).completeBaseName();
    Origin origin{job.source, base, job.opened ? keyOf(*job.opened, *job.opened) : QString(),
                  job.collection};
    access.read([&](Connection& connection) {
        origin.stem = firstFreeName(base, [&](const QString& stem) {
            return connection.number("SELECT count(*) FROM puzzles WHERE removed IS NULL "
                                     "AND rtrim(name, '0123456789') = ?",
                                     {QString(stem + ' ')}) > 0;
        });
    });
    return origin;
}

NewPuzzle puzzleFrom(const Arrival& arrival, const Origin& origin)
{
    const PuzzleRecord& record = arrival.record;
    const QString numbered = origin.stem + ' ' + QString::number(arrival.number);
    const LibraryDetails details = record.library.value_or(
        LibraryDetails{Tr::tr("%1, line %2").arg(origin.source, QString::number(record.line))});
    return {arrival.key,        record.name.isEmpty() ? numbered : record.name, details.comment,
            *record.position,   details.collection.value_or(origin.collection), details.opened,
            arrival.annotations};
}

/// Gives `report` with the batch counted in.
ImportReport storeBatch(Connection& connection, const std::vector<Arrival>& batch,
                        const Origin& origin, ImportReport report)
{
    for (const Arrival& arrival : batch) {
        if (!arrival.record.position) {
            report.addBad({arrival.record.line, arrival.record.message});
        } else if (arrival.isKnown && arrival.key == origin.openedKey && !report.metOpened) {
            report.metOpened = true;
        } else if (arrival.isKnown || isRepeat(connection, arrival)) {
            ++report.repeats;
        } else {
            const NewPuzzle puzzle = puzzleFrom(arrival, origin);
            const PuzzleId id = insertPuzzle(connection, puzzle);
            writeTags(connection, id, puzzle.key, arrival.tags);
            if (!origin.collection.isEmpty() && puzzle.collection == origin.collection) {
                report.collection = origin.collection;
            }
            report.firstAdded = report.firstAdded.value_or(id);
            ++report.added;
        }
    }
    return report;
}

} // namespace

void ImportJob::run(Access& access, ImportReport& report) const
{
    // Its own threads, so that questions being prepared never queue behind it.
    QThreadPool solvers;
    solvers.setThreadPriority(QThread::LowPriority);
    int percentShown = 0;
    const auto showProgress = [&](int percent) {
        percentShown = std::max(percentShown, percent);
        onProgress(percentShown, report.added);
    };
    PuzzleReader reader(input, [&](int percent) {
        if (percent > percentShown) {
            showProgress(percent);
        }
        return !isCancelled();
    });
    Origin origin = originOf(*this, access);
    int count = 0;
    std::vector<Arrival> batch = readBatch(reader, count);
    if (opened && isHandful(batch)) {
        origin.collection.clear();
    }
    for (; !batch.empty(); batch = readBatch(reader, count)) {
        access.read([&](Connection& connection) {
            for (Arrival& arrival : batch) {
                arrival.isKnown = isRepeat(connection, arrival);
            }
        });
        QtConcurrent::blockingMap(&solvers, batch, [this](Arrival& arrival) {
            if (!isCancelled()) {
                examine(arrival);
            }
        });
        if (isCancelled()) {
            break;
        }
        ImportReport next;
        if (!access.write([&](Connection& connection) {
                next = storeBatch(connection, batch, origin, report);
            })) {
            report.problem = Tr::tr("The rest could not be saved.");
            return;
        }
        report = std::move(next);
        showProgress(100 * count / Importer::limit);
    }
    report.cancelled = isCancelled();
    if (const std::optional<PuzzleRecord> rest =
            report.cancelled || count < Importer::limit ? std::nullopt : reader.next()) {
        report.problem =
            Tr::tr(
                "Up to %1 puzzles are read from one file, so %3 was read only as far as line %2.")
                .arg(QLocale().toString(Importer::limit), QString::number(rest->line), source);
    }
}

} // namespace wings
