#include "store/backups.h"

#include "store/database_file.h"
#include "store/schema.h"
#include "store/when_done.h"
#include "text/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>

namespace wings {
namespace {

/// Whether it is the database, or one of the files that SQLite keeps beside it.
bool isPartOf(const QString& database, const QString& path)
{
    return std::ranges::any_of(QStringList{"", "-wal", "-shm"}, [&](const QString& suffix) {
        return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(database + suffix);
    });
}

/// Writes a copy of the backup in today's schema, or says why it cannot be used.
std::optional<QString> copyUpToDate(const QString& backup, const QString& copy)
{
    const QString shown = QDir::toNativeSeparators(backup);
    QString unusable = Tr::tr("%1 is not a backup of Wing Tutor's, or is damaged.").arg(shown);
    try {
        const std::unique_ptr<Connection> source =
            QFileInfo(backup).isFile() ? peekAt(backup) : nullptr;
        if (!source) {
            return Tr::tr("%1 cannot be opened.").arg(shown);
        }
        if (versionOf(*source) == 0) {
            return unusable;
        }
        writeCopy(*source, copy);
        Connection connection(uriOfFile(copy));
        migrate(connection);
    } catch (const SqlError& error) {
        if (error.cause() == SqlError::Cause::Newer) {
            return Tr::tr("%1 is from a newer version of Wing Tutor.").arg(shown);
        }
        return error.cause() == SqlError::Cause::Damaged
                   ? unusable
                   : Tr::tr("%1 could not be copied: %2.")
                         .arg(shown, QString::fromUtf8(error.what()));
    }
    return isDamaged(copy) ? std::optional(unusable) : std::nullopt;
}

/// Rows are replaced, and not the file, so that no journal can be left to be played onto the wrong
/// one, and another copy of the program can stay open. Gives why not, if nothing was replaced.
std::optional<QString> replaceRows(Access& access, const QString& database, const QString& source,
                                   const QString& keepAs)
{
    std::optional<QString> trouble;
    const bool wasWritten = access.write([&](Connection& connection) {
        try {
            // Under the lock, so that no answer can come between the copy and the change.
            Connection reader(uriOfFile(database));
            writeCopy(reader, keepAs);
            trouble.reset();
        } catch (const SqlError&) {
            trouble = Tr::tr("Your present data could not be kept as %1.")
                          .arg(QDir::toNativeSeparators(keepAs));
            return;
        }
        connection.run("ATTACH ? AS backup", {uriOfFile(source, "mode=ro")});
        for (const QString& table : schemaTables()) {
            connection.run("DELETE FROM main." + table);
            connection.run(QString("INSERT INTO main.%1 SELECT * FROM backup.%1").arg(table));
        }
    });
    return wasWritten ? trouble : Tr::tr("Your data could not be changed.");
}

} // namespace

Backups::Backups(Database& database, Clock clock) : m_database(database), m_clock(std::move(clock))
{
}

QString Backups::suggestedPath() const
{
    return siblingPath(m_database.path(), "backup", m_clock());
}

QFuture<Outcome> Backups::backUp(const QString& path)
{
    return m_database.inBackground([path, database = m_database.path()](Access& access) -> Outcome {
        const QString shown = QDir::toNativeSeparators(path);
        if (isPartOf(database, path)) {
            return {false, Tr::tr("%1 is the data in use. Choose another name.").arg(shown)};
        }
        Outcome outcome{false, Tr::tr("Your data could not be read.")};
        access.read([&](Connection& connection) {
            try {
                writeCopy(connection, path);
                outcome = {
                    true,
                    Tr::tr("Your answers, lessons and puzzles are backed up in %1.").arg(shown)};
            } catch (const SqlError& error) {
                // Only damage is the database's own trouble.
                if (error.cause() == SqlError::Cause::Damaged) {
                    throw;
                }
                outcome.message =
                    Tr::tr("Could not write %1: %2.").arg(shown, QString::fromUtf8(error.what()));
            }
        });
        return outcome;
    });
}

QFuture<Outcome> Backups::restore(const QString& path)
{
    const QString database = m_database.path();
    const QString keepAs = siblingPath(database, "replaced", m_clock());
    const auto job = [=, isOnDisk = m_database.isOnDisk()](Access& access) -> Outcome {
        const QTemporaryDir scratch(database);
        if (!isOnDisk || !scratch.isValid()) {
            return {false, Tr::tr("Wing Tutor cannot save at present.")};
        }
        const QString copy = scratch.filePath("backup.db");
        std::optional<QString> trouble = copyUpToDate(path, copy);
        trouble = trouble ? trouble : replaceRows(access, database, copy, keepAs);
        if (trouble) {
            return {false, *trouble};
        }
        QString contents;
        access.read([&](Connection& connection) { contents = contentsOf(connection); });
        return {true, contents + ' ' +
                          Tr::tr("What it replaced is kept as %1, which can be restored in turn.")
                              .arg(QDir::toNativeSeparators(keepAs))};
    };
    const QFuture<Outcome> future = m_database.inBackground(job);
    whenDone(future, this, [this](const Outcome& outcome) {
        if (outcome.succeeded) {
            emit m_database.replaced();
            emit restored();
        }
    });
    return future;
}

} // namespace wings
