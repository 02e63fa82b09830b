#pragma once

#include "proof/deduction.h"
#include "store/database/database.h"

#include <QHash>
#include <QObject>

#include <optional>
#include <vector>

namespace wings {

struct LessonProgress {
    /// The step last reached, from 0.
    int step = 0;
    bool done = false;
    /// The most that it has earned.
    int stars = 0;
    /// A bit for each step of the present run that was solved without help.
    std::uint32_t unaided = 0;

    bool operator==(const LessonProgress&) const = default;
};

/// How far the learner is in each lesson.
class CourseProgress : public QObject {
    Q_OBJECT

public:
    explicit CourseProgress(Database& database) : m_database(database) {}

    /// By lesson id. A lesson never opened is absent, unless it has credit for those that it holds.
    QHash<QString, LessonProgress> lessons() const;
    /// The lesson that was worked on last. If the course has replaced it, where to go on instead.
    std::optional<QString> lastLesson() const;
    std::vector<Technique> techniquesTaught() const;

    /// Notes where to resume. A lesson that is done stays done.
    void reach(const QString& lessonId, int step, std::uint32_t unaided = 0);
    /// From now on the tutor may ask about the technique `taught`.
    void finish(const QString& lessonId, std::optional<Technique> taught, int stars = 0);

signals:
    void changed();

private:
    QHash<QString, LessonProgress> storedLessons() const;
    std::optional<QString> lastStored() const;
    void touch(Connection& connection, const QString& lessonId);

    Database& m_database;
};

} // namespace wings
