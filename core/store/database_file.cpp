#include "store/database_file.h"

#include "store/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QThread>

namespace wings {
namespace {

/// Opens it so that nothing can be written, even where the folder has no room for SQLite's side
/// files. Nothing if that is not possible; throws if it is damaged or newer.
std::unique_ptr<Connection> peekAt(const QString& path)
{
    const bool hasJournal = QFile::exists(path + "-wal") || QFile::exists(path + "-journal");
    QStringList ways{"mode=ro&immutable=1"};
    if (hasJournal) {
        ways = QStringList{"mode=ro", "mode=ro&readonly_shm=1"} + ways;
    }
    for (const QString& options : std::as_const(ways)) {
        try {
            auto connection = std::make_unique<Connection>(uriOfFile(path, options));
            refuseNewer(*connection);
            return connection;
        } catch (const SqlError& error) {
            if (error.cause() == SqlError::Cause::Damaged ||
                error.cause() == SqlError::Cause::Newer) {
                throw;
            }
        }
    }
    return nullptr;
}

/// With a write-ahead log, readers and the writer never wait for each other.
void useWriteAheadLog(Connection& connection)
{
    // SQLite does not wait by itself when two copies make this switch together.
    for (int triesLeft = 100;; --triesLeft) {
        try {
            connection.run("PRAGMA journal_mode = WAL");
            return;
        } catch (const SqlError& error) {
            if (error.cause() != SqlError::Cause::Locked || triesLeft == 0) {
                throw;
            }
            QThread::msleep(10);
        }
    }
}

/// Copies rows in the order given, up to the first that cannot be read.
int copyRows(Connection& from, Connection& to, const QString& table, const QString& order)
{
    int copied = 0;
    try {
        Statement rows = from.run(QString("SELECT * FROM %1 ORDER BY rowid %2").arg(table, order));
        const QStringList columns = rows.columns();
        Statement insert = to.prepare(
            QString("INSERT OR IGNORE INTO %1 (%2) VALUES (%3)")
                .arg(table, columns.join(','), QStringList(columns.size(), "?").join(',')));
        while (rows.next()) {
            QVariantList values;
            for (int column = 0; column < columns.size(); ++column) {
                values.append(rows.value(column));
            }
            insert.run(values);
            copied += insert.changedRows();
        }
    } catch (const SqlError& error) {
        if (error.cause() == SqlError::Cause::Full) {
            throw;
        }
    }
    return copied;
}

std::unique_ptr<Connection> peekIfSound(const QString& path)
{
    try {
        return peekAt(path);
    } catch (const SqlError&) {
        return nullptr;
    }
}

} // namespace

std::unique_ptr<Connection> openForWork(const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    peekAt(path);
    auto connection = std::make_unique<Connection>(uriOfFile(path));
    useWriteAheadLog(*connection);
    connection->run("PRAGMA synchronous = FULL");
    migrate(*connection);
    return connection;
}

bool isDamaged(const QString& path)
{
    try {
        const std::unique_ptr<Connection> connection = peekAt(path);
        if (!connection) {
            return false;
        }
        for (const QString& table : schemaTables()) {
            connection->prepare("SELECT * FROM " + table);
        }
        Statement verdict = connection->run("PRAGMA integrity_check(1)");
        return !verdict.next() || verdict.text(0) != "ok";
    } catch (const SqlError& error) {
        return error.cause() == SqlError::Cause::Damaged;
    }
}

std::optional<QString> setAside(const QString& path, const QDateTime& now)
{
    QString aside = siblingPath(path, "damaged", now);
    if (!QFile::rename(path, aside)) {
        return std::nullopt;
    }
    for (const char* const suffix : {"-wal", "-shm", "-journal"}) {
        QFile::rename(path + suffix, aside + suffix);
    }
    return aside;
}

int salvage(const QString& damagedPath, Connection& fresh)
{
    const std::unique_ptr<Connection> damaged = peekIfSound(damagedPath);
    int copied = 0;
    if (damaged) {
        fresh.transact([&] {
            for (const QString& table : schemaTables()) {
                // From both ends, to reach the rows on either side of the damage.
                copied += copyRows(*damaged, fresh, table, "ASC");
                copied += copyRows(*damaged, fresh, table, "DESC");
            }
        });
    }
    return copied;
}

void copyIfReadable(const QString& path, const QString& uri)
{
    if (const std::unique_ptr<Connection> source = peekIfSound(path)) {
        try {
            source->run("VACUUM INTO ?", {uri});
        } catch (const SqlError& error) {
            qWarning("Could not read %s: %s", qPrintable(path), error.what());
        }
    }
}

QString siblingPath(const QString& path, const QString& purpose, const QDateTime& now)
{
    const QFileInfo file(path);
    const QString stem = file.dir().filePath(
        QString("%1-%2-%3")
            .arg(file.baseName(), purpose, now.toLocalTime().toString("yyyy-MM-dd-HHmmss")));
    QString sibling = stem + ".db";
    for (int number = 2; QFileInfo::exists(sibling); ++number) {
        sibling = stem + QString("-%1.db").arg(number);
    }
    return sibling;
}

} // namespace wings
