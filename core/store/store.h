#pragma once

#include "store/database/backups.h"
#include "store/database/database.h"
#include "store/history/attempt_log.h"
#include "store/history/course_progress.h"
#include "store/history/game_log.h"
#include "store/history/round_results.h"
#include "store/history/unfinished_work.h"
#include "store/library/library.h"

namespace wings {

/// Everything that is kept for the learner, in one SQLite database. Opening it is quick whatever
/// its size, and no call fails or waits for want of a disk: see Database. Use it, and its parts,
/// from the thread that made it. Only one may be open on a folder at a time.
class Store {
public:
    /// Makes the folder and the database if need be.
    explicit Store(const QString& folder, Clock clock = QDateTime::currentDateTimeUtc)
        : m_database(folder, std::move(clock))
    {
        QObject::connect(&m_attempts, &AttemptLog::wasReset, &m_course, &CourseProgress::changed);
    }
    /// Stops an import, and waits for an export. Both use parts that go before the database.
    ~Store() { m_database.stopJobs(); }
    Q_DISABLE_COPY_MOVE(Store)

    Database& database() { return m_database; }
    AttemptLog& attempts() { return m_attempts; }
    CourseProgress& course() { return m_course; }
    UnfinishedWork& unfinished() { return m_unfinished; }
    RoundResults& results() { return m_results; }
    Library& library() { return m_library; }
    GameLog& games() { return m_games; }
    Backups& backups() { return m_backups; }

    /// The log's learner, who has also met the techniques of the lessons done.
    Learner learner() const
    {
        Learner learner = m_attempts.learner();
        for (const Technique technique : m_course.techniquesTaught()) {
            learner.meet(technique);
        }
        return learner;
    }
    QDateTime now() const { return m_database.now(); }
    /// In the time zone that the computer is in just now.
    QDate today() const { return now().toLocalTime().date(); }

private:
    Database m_database;
    AttemptLog m_attempts{m_database};
    CourseProgress m_course{m_database};
    UnfinishedWork m_unfinished{m_database};
    RoundResults m_results{m_database};
    Library m_library{m_database};
    GameLog m_games{m_database, m_attempts};
    Backups m_backups{m_database};
};

} // namespace wings
