#include "store/database.h"

#include "store/database_file.h"
#include "store/salvage.h"
#include "store/schema.h"
#include "text/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QThread>

namespace wings {
namespace {

QString whyNotSaving(const SqlError& error, const QString& path)
{
    const QString file = QDir::toNativeSeparators(path);
    const QString folder = QDir::toNativeSeparators(QFileInfo(path).path());
    switch (error.cause()) {
    case SqlError::Cause::Full:
        return Tr::tr("The disk that holds %1 is full or failing.").arg(folder);
    case SqlError::Cause::ReadOnly:
        return Tr::tr("Wing Tutor cannot write to %1. It may be read-only.").arg(folder);
    case SqlError::Cause::Locked:
        return Tr::tr("Another program has locked %1.").arg(file);
    case SqlError::Cause::Damaged:
        return Tr::tr("%1 is damaged, and has been left as it is.").arg(file);
    case SqlError::Cause::Newer:
        return Tr::tr("%1 is from a newer version of Wing Tutor, and has been left untouched.")
            .arg(file);
    case SqlError::Cause::Other:
        break;
    }
    return Tr::tr("Wing Tutor cannot use %1: %2.").arg(file, QString::fromUtf8(error.what()));
}

QString startedAfresh()
{
    return Tr::tr("Wing Tutor has started afresh. If you have a backup, File > Restore a Backup "
                  "brings it back.");
}

} // namespace

bool Access::read(const Work& work)
{
    // The file, the file that replaces a damaged one, and memory.
    for (int tries = 0; tries < 3; ++tries) {
        const Database::Location location = m_database.location();
        try {
            if (!m_connection || m_generation != location.generation) {
                m_connection = std::make_unique<Connection>(location.uri);
                m_generation = location.generation;
            }
            work(*m_connection);
            return true;
        } catch (const SqlError& error) {
            m_database.awaitRecovery(error, location.generation);
        }
    }
    return false;
}

bool Access::write(const Work& work)
{
    return read([&](Connection& connection) {
        QMutexLocker turn(&m_database.m_turnstile);
        connection.transact([&] {
            turn.unlock();
            // A newer copy of the program may have migrated the file since it was opened.
            versionOf(connection);
            work(connection);
        });
    });
}

Database::Database(const QString& folder, Clock clock)
    : m_path(QDir(folder).absoluteFilePath("wingtutor.db")), m_clock(std::move(clock))
{
    // An import and an export must not keep a search waiting, even on one core.
    m_pool.setMaxThreadCount(6);
    try {
        open();
    } catch (const SqlError& error) {
        recover(error, 0);
    }
}

void Database::open()
{
    // A file is also empty while another copy of the program makes it, which then holds this lock.
    QLockFile making(m_path + ".lock");
    if (QFileInfo(m_path).size() == 0 && QDir().mkpath(QFileInfo(m_path).path()) &&
        making.tryLock(5000)) {
        if (const QFileInfo file(m_path); file.isFile() && file.size() == 0) {
            // SQLite would delete the log, which may be all that is left.
            if (QFile::exists(m_path + "-wal")) {
                setAside(m_path, m_clock());
            }
            report(Tr::tr("The file of your saved data, %1, was empty.")
                       .arg(QDir::toNativeSeparators(m_path)) +
                   ' ' + startedAfresh());
        }
    }
    moveTo(uriOfFile(m_path), openForWork(m_path, m_clock()));
}

Database::~Database()
{
    stopJobs();
}

void Database::stopJobs()
{
    {
        const QMutexLocker lock(&m_mutex);
        m_stopping = true;
        m_moved.wakeAll();
    }
    m_pool.waitForDone();
}

Database::Location Database::location() const
{
    const QMutexLocker lock(&m_mutex);
    return m_location;
}

void Database::moveTo(const QString& uri, std::unique_ptr<Connection> connection)
{
    const QMutexLocker lock(&m_mutex);
    m_location = {uri, m_location.generation + 1};
    m_access.m_connection = std::move(connection);
    m_access.m_generation = m_location.generation;
    m_moved.wakeAll();
}

void Database::awaitRecovery(const SqlError& error, int generation)
{
    if (QThread::currentThread() == thread()) {
        recover(error, generation);
        return;
    }
    QMetaObject::invokeMethod(this, [=, this] { recover(error, generation); });
    const QMutexLocker lock(&m_mutex);
    if (m_location.generation == generation && !m_stopping) {
        m_moved.wait(&m_mutex, QDeadlineTimer(std::chrono::seconds(10)));
    }
}

void Database::recover(const SqlError& error, int generation)
{
    if (generation != location().generation || !m_isOnDisk) {
        const QMutexLocker lock(&m_mutex);
        m_moved.wakeAll();
        return;
    }
    if (error.cause() != SqlError::Cause::Damaged || m_hasMetDamage) {
        moveToMemory(error);
        return;
    }
    try {
        replaceDamaged();
    } catch (const SqlError& next) {
        moveToMemory(next);
    }
    QMetaObject::invokeMethod(this, &Database::replaced, Qt::QueuedConnection);
}

void Database::replaceDamaged()
{
    m_hasMetDamage = true;
    m_access.m_connection.reset();
    // Another copy of the program may have replaced it already.
    if (!isDamaged(m_path)) {
        moveTo(uriOfFile(m_path), openForWork(m_path, m_clock()));
        return;
    }
    const std::optional<QString> aside = setAside(m_path, m_clock());
    if (!aside) {
        throw SqlError(SqlError::Cause::Damaged, "cannot be moved");
    }
    const QString where = Tr::tr("Your saved data was damaged, so it has been set aside as %1.")
                              .arg(QDir::toNativeSeparators(*aside));
    try {
        std::unique_ptr<Connection> fresh = openForWork(m_path, m_clock());
        const QString nothing = contentsOf(*fresh);
        salvage(*aside, *fresh);
        const QString kept = contentsOf(*fresh);
        moveTo(uriOfFile(m_path), std::move(fresh));
        report(where + ' ' +
               (kept == nothing ? startedAfresh()
                                : Tr::tr("What could still be read has been kept. %1").arg(kept)));
    } catch (const SqlError&) {
        report(where);
        throw;
    }
}

void Database::moveToMemory(const SqlError& error)
{
    m_isOnDisk = false;
    report(
        whyNotSaving(error, m_path) + ' ' +
        Tr::tr("You can go on, but what you do now will be forgotten when you close the window."));
    // Threads share this kind of memory database by name. It lasts while a connection is open.
    const QString uri = QString::asprintf("file:/wings-%p?vfs=memdb", static_cast<void*>(this));
    std::unique_ptr<Connection> memory;
    try {
        memory = std::make_unique<Connection>(uri);
        copyIfReadable(m_path, uri);
        migrate(*memory);
    } catch (const SqlError& next) {
        qWarning("Could not keep a database in memory: %s", next.what());
    }
    moveTo(uri, std::move(memory));
}

void Database::report(const QString& message)
{
    QMetaObject::invokeMethod(
        this, [this, message] { emit troubleFound(message); }, Qt::QueuedConnection);
}

} // namespace wings
