#include "store/attempt_log.h"

#include "store/attempt_rows.h"
#include "store/columns.h"
#include "store/csv_export.h"
#include "store/database_file.h"
#include "store/when_done.h"
#include "text/tr.h"

#include <QDir>

#include <algorithm>

namespace wings {
namespace {

/// Up to this many rows are read in a few milliseconds, on the caller's thread.
constexpr int shortBacklog = 300;

QStringList exportedFields(const Attempt& attempt, const QString& position)
{
    return {attempt.time.toString(Qt::ISODate),
            columns::fromTechnique(attempt.skill.technique),
            idOf(attempt.skill.kind),
            idOf(attempt.difficulty),
            idOf(attempt.verdict),
            QString::number(creditFor(attempt)),
            QString::number(attempt.hints),
            attempt.aids ? "yes" : "no",
            QString::number(std::chrono::duration<double>(attempt.duration).count(), 'f', 1),
            idOf(attempt.source),
            attempt.drill ? idOf(*attempt.drill) : QString(),
            attempt.retry ? "yes" : "no",
            position};
}

/// Gives the last attempt that the backup holds, or nothing if it could not be made.
std::optional<qint64> backUp(Connection& connection, const QString& path)
{
    try {
        writeCopy(connection, path);
        return Connection(uriOfFile(path, "mode=ro")).number("SELECT max(id) FROM attempts");
    } catch (const SqlError&) {
        return std::nullopt;
    }
}

Outcome backUpAndForget(Access& access, const QString& path)
{
    const QString shown = QDir::toNativeSeparators(path);
    std::optional<qint64> lastKept;
    access.read([&](Connection& connection) { lastKept = backUp(connection, path); });
    if (!lastKept) {
        return {false,
                Tr::tr("Nothing was reset, because no backup could be written to %1.").arg(shown)};
    }
    const bool forgot = access.write([&](Connection& connection) {
        // An answer given since the backup stays.
        connection.run("DELETE FROM attempts WHERE id <= ?", {*lastKept});
        connection.run("DELETE FROM lessons");
        connection.run("DELETE FROM stars");
    });
    return {forgot, forgot ? Tr::tr("Your progress has been reset. The backup is %1.").arg(shown)
                           : Tr::tr("Nothing was reset, because your data could not be changed.")};
}

} // namespace

void AttemptLog::Digest::catchUp(Connection& connection, const Database& database)
{
    Statement rows = selectAttempts(connection, "WHERE id > ? ORDER BY id", {lastId});
    while (!database.isStopping() && rows.next()) {
        lastId = rows.number(0);
        firstId = firstId == 0 ? lastId : firstId;
        if (const std::optional<Attempt> attempt = attemptIn(rows)) {
            learner.record(*attempt);
            statistics.record(*attempt);
        }
    }
}

AttemptLog::AttemptLog(Database& database, Clock clock)
    : m_database(database), m_clock(std::move(clock))
{
    connect(&database, &Database::replaced, this, &AttemptLog::reload);
    m_state = readShortBacklog() ? State::Loaded : State::Unread;
}

void AttemptLog::append(const Attempt& attempt)
{
    m_database.write([&](Connection& connection) { insertAttempt(connection, attempt); });
    refresh();
}

void AttemptLog::refresh()
{
    if (m_state == State::Loading) {
        return;
    }
    if (readShortBacklog()) {
        m_state = State::Loaded;
        emit changed();
    } else {
        loadInBackground();
    }
}

bool AttemptLog::readShortBacklog()
{
    bool isLong = false;
    m_database.read([&](Connection& connection) {
        // Ids are never used twice, so a new first one means that the log was reset.
        const qint64 firstId = connection.number("SELECT min(id) FROM attempts");
        if (firstId != m_digest.firstId) {
            m_digest = {};
        }
        const qint64 lastId = connection.number("SELECT max(id) FROM attempts");
        isLong = lastId - std::max(firstId, m_digest.lastId) > shortBacklog;
        if (!isLong) {
            m_digest.catchUp(connection, m_database);
        }
    });
    return !isLong;
}

std::vector<Attempt> AttemptLog::latest(int count) const
{
    std::vector<Attempt> attempts;
    m_database.read([&](Connection& connection) {
        attempts.clear();
        Statement rows = selectAttempts(connection, "ORDER BY id DESC LIMIT ?", {count});
        while (rows.next()) {
            if (std::optional<Attempt> attempt = attemptIn(rows)) {
                attempt->position =
                    columns::toPosition(attemptPositionIn(rows)).value_or(Position());
                attempts.push_back(*attempt);
            }
        }
    });
    std::ranges::reverse(attempts);
    return attempts;
}

QFuture<Outcome> AttemptLog::exportCsv(const QString& path)
{
    return m_database.inBackground([path](Access& access) {
        const QStringList header{"time",   "technique", "kind",    "difficulty", "verdict",
                                 "credit", "hints",     "aids",    "seconds",    "source",
                                 "drill",  "retry",     "position"};
        return writeCsv(access, path, header,
                        [](Connection& connection, const RecordWriter& write) {
                            Statement rows = selectAttempts(connection, "ORDER BY id");
                            while (rows.next()) {
                                if (const std::optional<Attempt> attempt = attemptIn(rows)) {
                                    write(exportedFields(*attempt, attemptPositionIn(rows)));
                                }
                            }
                        });
    });
}

QFuture<Outcome> AttemptLog::reset()
{
    const QString path = siblingPath(m_database.path(), "backup", m_clock());
    const QFuture<Outcome> future = m_database.inBackground(
        [path, isOnDisk = m_database.isOnDisk()](Access& access) -> Outcome {
            if (!isOnDisk) {
                return {false,
                        Tr::tr("Nothing was reset, because Wing Tutor cannot save at present.")};
            }
            return backUpAndForget(access, path);
        });
    whenDone(future, this, [this](const Outcome& outcome) {
        if (outcome.succeeded) {
            reload();
            emit wasReset();
        }
    });
    return future;
}

void AttemptLog::loadInBackground()
{
    m_state = State::Loading;
    const QFuture<std::optional<Digest>> future =
        m_database.inBackground([this, start = m_digest](Access& access) {
            Digest digest = start;
            const bool wasRead = access.read(
                [&](Connection& connection) { digest.catchUp(connection, m_database); });
            return wasRead ? std::optional(digest) : std::nullopt;
        });
    whenDone(future, this, [this, reloads = m_reloads](const std::optional<Digest>& digest) {
        if (reloads != m_reloads) {
            return;
        }
        m_state = State::Loaded;
        if (digest) {
            m_digest = *digest;
            refresh();
        } else {
            emit changed();
        }
    });
}

void AttemptLog::reload()
{
    ++m_reloads;
    m_state = State::Loaded;
    m_digest = {};
    refresh();
}

} // namespace wings
