#pragma once

#include "store/connection.h"

#include <QDateTime>
#include <QFuture>
#include <QMutex>
#include <QObject>
#include <QPromise>
#include <QThreadPool>
#include <QWaitCondition>

#include <atomic>
#include <functional>
#include <memory>

namespace wings {

using Clock = std::function<QDateTime()>;

class Database;

/// One thread's access to the Database. Work that fails is run again once the Database has
/// recovered, so it must start afresh each time.
class Access {
public:
    using Work = std::function<void(Connection&)>;

    explicit Access(Database& database) : m_database(database) {}

    /// False if even recovery did not help.
    bool read(const Work& work);
    /// The same in one transaction, which is on the disk when this returns.
    bool write(const Work& work);

private:
    friend class Database;

    Database& m_database;
    std::unique_ptr<Connection> m_connection;
    int m_generation = 0;
};

/// The database file, and what is done when it cannot be used:
///
///     damaged ............................ set aside, and what can be read goes to a new file
///     full, read-only, locked or newer ... left alone, and work goes on in memory
class Database : public QObject {
    Q_OBJECT

public:
    Database(const QString& folder, Clock clock);
    ~Database() override;

    QString path() const { return m_path; }
    bool isOnDisk() const { return m_isOnDisk; }

    bool read(const Access::Work& work) { return m_access.read(work); }
    bool write(const Access::Work& work) { return m_access.write(work); }

    /// Runs `job(Access&)` on another thread.
    template <class Job>
    auto inBackground(Job job)
    {
        auto promise = std::make_shared<QPromise<std::invoke_result_t<Job, Access&>>>();
        promise->start();
        m_pool.start([this, promise, job = std::move(job)] {
            Access access(*this);
            promise->addResult(job(access));
            promise->finish();
        });
        return promise->future();
    }
    /// Tells background jobs to end, and waits for them.
    void stopJobs();
    /// Long jobs ask this as they go, from any thread.
    bool isStopping() const { return m_stopping; }

signals:
    /// Both come from the event loop.
    void troubleFound(const QString& message);
    /// Rows may have gone, so what derives from them is stale.
    void replaced();

private:
    friend class Access;

    /// Where the data is. The generation rises with each recovery.
    struct Location {
        QString uri;
        int generation = 0;
    };

    void open();
    Location location() const;
    void moveTo(const QString& uri, std::unique_ptr<Connection> connection);
    /// From any thread: returns once `generation` has been left behind, or cannot be.
    void awaitRecovery(const SqlError& error, int generation);
    void recover(const SqlError& error, int generation);
    void replaceDamaged();
    void moveToMemory(const SqlError& error);
    void report(const QString& message);

    QString m_path;
    Clock m_clock;
    Access m_access{*this};
    bool m_isOnDisk = true;
    bool m_hasMetDamage = false;

    /// Held while waiting to write. SQLite's waiters only poll, so without it an import could get
    /// in ahead of the window again and again.
    QMutex m_turnstile;
    mutable QMutex m_mutex;
    QWaitCondition m_moved;
    Location m_location;
    std::atomic<bool> m_stopping = false;
    QThreadPool m_pool;
};

} // namespace wings
