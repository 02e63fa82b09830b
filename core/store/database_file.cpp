#include "store/database_file.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QThread>

#include <array>
#include <filesystem>

namespace wings {
namespace {

constexpr std::array journalSuffixes{"-wal", "-shm", "-journal"};
#ifdef Q_OS_WIN
constexpr auto diskFiles = "vfs=win32";
#else
constexpr auto diskFiles = "vfs=unix";
#endif

std::unique_ptr<Connection> openReadOnly(const QString& path, bool despiteDamage)
{
    const bool hasJournal = QFile::exists(path + "-wal") || QFile::exists(path + "-journal");
    QStringList ways{"mode=ro&immutable=1"};
    if (hasJournal) {
        ways = QStringList{"mode=ro", "mode=ro&readonly_shm=1"} + ways;
    }
    for (const QString& options : std::as_const(ways)) {
        try {
            auto connection = std::make_unique<Connection>(uriOfFile(path, options));
            if (despiteDamage) {
                // Only with this does SQLite read a file that is shorter than its header says.
                connection->run("PRAGMA writable_schema = ON");
            }
            versionOf(*connection);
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

} // namespace

std::unique_ptr<Connection> peekAt(const QString& path)
{
    return openReadOnly(path, false);
}

std::unique_ptr<Connection> peekDespiteDamage(const QString& path)
{
    try {
        return openReadOnly(path, true);
    } catch (const SqlError&) {
        return nullptr;
    }
}

std::unique_ptr<Connection> openForWork(const QString& path, const QDateTime& now,
                                        const Migrations& steps)
{
    QDir().mkpath(QFileInfo(path).path());
    peekAt(path);
    auto connection = std::make_unique<Connection>(uriOfFile(path));
    useWriteAheadLog(*connection);
    connection->run("PRAGMA synchronous = FULL");
    if (const int version = versionOf(*connection); version > 0 && version < std::ssize(steps)) {
        writeCopy(*connection, siblingPath(path, "before-upgrade", now));
    }
    migrate(*connection, steps);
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
    for (const char* const suffix : journalSuffixes) {
        QFile::rename(path + suffix, aside + suffix);
    }
    return aside;
}

void writeCopy(Connection& source, const QString& path)
{
    // Beside it, so that one rename puts the copy in place.
    const QTemporaryDir scratch(path);
    if (!scratch.isValid()) {
        throw SqlError(SqlError::Cause::ReadOnly, scratch.errorString());
    }
    const QString copy = scratch.filePath("copy.db");
    // Left to itself, SQLite would write the copy of a database in memory to memory too.
    source.run("VACUUM INTO ?", {uriOfFile(copy, diskFiles)});
    std::error_code error;
    std::filesystem::rename(copy.toStdU16String(), path.toStdU16String(), error);
    if (error) {
        throw SqlError(SqlError::Cause::Other, QString::fromStdString(error.message()));
    }
    // The journal of the file that was there would be played onto the copy.
    for (const char* const suffix : journalSuffixes) {
        QFile::remove(path + suffix);
    }
}

void copyIfReadable(const QString& path, const QString& uri)
{
    if (const std::unique_ptr<Connection> source = peekDespiteDamage(path)) {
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
