#include "store/store.h"

namespace wings {

Store::Store(const QString& folder, Clock clock)
    : m_clock(std::move(clock)),
      m_database(folder, m_clock),
      m_attempts(m_database, m_clock),
      m_course(m_database, m_clock),
      m_library(m_database, m_clock),
      m_games(m_database, m_attempts),
      m_backups(m_database, m_clock)
{
    connect(&m_database, &Database::troubleFound, this, &Store::troubleFound);
    connect(&m_database, &Database::replaced, &m_course, &CourseProgress::changed);
    connect(&m_attempts, &AttemptLog::wasReset, &m_course, &CourseProgress::changed);
}

Store::~Store()
{
    // Background jobs use the parts, which are destroyed before the database.
    m_database.stopJobs();
}

Learner Store::learner() const
{
    Learner learner = m_attempts.learner();
    for (const Technique technique : m_course.techniquesTaught()) {
        learner.meet(technique);
    }
    return learner;
}

} // namespace wings
