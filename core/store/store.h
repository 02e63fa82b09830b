#pragma once

#include "store/attempt_log.h"
#include "store/backups.h"
#include "store/course_progress.h"
#include "store/database.h"
#include "store/game_log.h"
#include "store/library.h"

#include <QObject>

namespace wings {

/// Everything that is kept for the learner, in one SQLite database. Opening it is quick whatever
/// its size. No call fails for want of a disk: the store says so once, and goes on in memory.
/// Use it, and its parts, from the thread that made it.
class Store : public QObject {
    Q_OBJECT

public:
    /// Makes the folder and the database if need be.
    explicit Store(const QString& folder, Clock clock = QDateTime::currentDateTimeUtc);
    /// Stops an import, and waits for an export.
    ~Store() override;

    AttemptLog& attempts() { return m_attempts; }
    CourseProgress& course() { return m_course; }
    Library& library() { return m_library; }
    GameLog& games() { return m_games; }
    Backups& backups() { return m_backups; }

    /// The log's learner, who has also met the techniques of the lessons done.
    Learner learner() const;
    QDateTime now() const { return m_clock(); }

signals:
    /// Plain sentences to show, once for each trouble. It comes from the event loop, so a
    /// connection made just after construction hears of trouble in opening too.
    void troubleFound(const QString& message);

private:
    Clock m_clock;
    Database m_database;
    AttemptLog m_attempts;
    CourseProgress m_course;
    Library m_library;
    GameLog m_games;
    Backups m_backups;
};

} // namespace wings
