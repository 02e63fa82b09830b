#include "store/database/backups.h"

#include "store/database/database_file.h"
#include "store/database/schema.h"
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

/// A backup that is ready to take the database's place, or else why it is not.
struct PreparedBackup {
    std::shared_ptr<QTemporaryDir> folder;
    std::optional<QString> trouble;

    QString path() const { return folder->filePath("backup.db"); }
};

QString cannotSave()
{
    return Tr::tr("Wing Tutor cannot save at present.");
}

PreparedBackup prepareBackup(const QString& backup, const QString& database)
{
    PreparedBackup prepared;
    try {
        prepared.folder = scratchBeside(database);
    } catch (const SqlError&) {
        return {.trouble = cannotSave()};
    }
    prepared.trouble = copyUpToDate(backup, prepared.path());
    return prepared;
}

Outcome restorePrepared(Database& database, const PreparedBackup& backup)
{
    if (backup.trouble) {
        return {false, *backup.trouble};
    }
    // An empty transaction shows that no other program is writing to the file.
    database.write([](Connection&) {});
    const QString keepAs = siblingPath(database.path(), "replaced", database.now());
    if (!database.isOnDisk()) {
        return {false, cannotSave()};
    }
    if (!database.replaceFile(backup.path(), keepAs)) {
        return {false, Tr::tr("%1 could not be replaced. Another program may have it open.")
                           .arg(QDir::toNativeSeparators(database.path()))};
    }
    return {true, database.ask(contentsOf) + ' ' +
                      Tr::tr("What it replaced is kept as %1, which can be restored in turn.")
                          .arg(QDir::toNativeSeparators(keepAs))};
}

} // namespace

QString Backups::suggestedPath() const
{
    return siblingPath(m_database.path(), "backup", m_database.now());
}

QFuture<Outcome> Backups::backUp(const QString& path)
{
    return m_database.inBackground([path, &database = m_database]() -> Outcome {
        const QString shown = QDir::toNativeSeparators(path);
        if (isPartOf(database.path(), path)) {
            return {false, Tr::tr("%1 is the data in use. Choose another name.").arg(shown)};
        }
        Outcome outcome{false, Tr::tr("Your data could not be read.")};
        database.read([&](Connection& connection) {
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
    const auto promise = std::make_shared<QPromise<Outcome>>();
    promise->start();
    const auto prepare = [path, database = m_database.path()] {
        return prepareBackup(path, database);
    };
    whenDone(m_database.inBackground(prepare), this, [this, promise](const PreparedBackup& backup) {
        promise->addResult(restorePrepared(m_database, backup));
        promise->finish();
    });
    return promise->future();
}

} // namespace wings
