#include "store/course_progress.h"

#include "store/columns.h"

namespace wings {

CourseProgress::CourseProgress(Database& database, Clock clock)
    : m_database(database), m_clock(std::move(clock))
{
}

QHash<QString, LessonProgress> CourseProgress::lessons() const
{
    QHash<QString, LessonProgress> lessons;
    m_database.read([&](Connection& connection) {
        Statement rows = connection.run("SELECT id, step, done FROM lessons");
        while (rows.next()) {
            lessons[rows.text(0)] = {static_cast<int>(rows.number(1)), rows.number(2) != 0};
        }
    });
    return lessons;
}

std::optional<QString> CourseProgress::lastLesson() const
{
    std::optional<QString> id;
    m_database.read([&](Connection& connection) {
        Statement row = connection.run("SELECT id FROM lessons ORDER BY time DESC LIMIT 1");
        id = row.next() ? std::optional(row.text(0)) : std::nullopt;
    });
    return id;
}

std::vector<Technique> CourseProgress::techniquesTaught() const
{
    QString ids;
    m_database.read([&](Connection& connection) {
        Statement row = connection.run(
            "SELECT group_concat(taught, ' ') FROM (SELECT DISTINCT taught FROM lessons)");
        ids = row.next() ? row.text(0) : QString();
    });
    return columns::toTechniques(ids);
}

void CourseProgress::reach(const QString& lessonId, int step)
{
    // Resuming a lesson changes nothing, and so need not wait for the disk.
    if (lastLesson() == lessonId && lessons().value(lessonId).step == step) {
        return;
    }
    m_database.write([&](Connection& connection) {
        touch(connection, lessonId);
        connection.run("UPDATE lessons SET step = ? WHERE id = ?", {step, lessonId});
    });
    emit changed();
}

void CourseProgress::finish(const QString& lessonId, std::optional<Technique> taught)
{
    m_database.write([&](Connection& connection) {
        touch(connection, lessonId);
        connection.run("UPDATE lessons SET done = 1, taught = ? WHERE id = ?",
                       {taught ? columns::fromTechnique(*taught) : QString(), lessonId});
    });
    emit changed();
}

void CourseProgress::touch(Connection& connection, const QString& lessonId)
{
    // Later than every other lesson, even if the clock has stood still or gone back.
    const qint64 time = std::max(m_clock().toMSecsSinceEpoch(),
                                 connection.number("SELECT max(time) + 1 FROM lessons"));
    connection.run("INSERT INTO lessons (id, time) VALUES (?, ?) "
                   "ON CONFLICT (id) DO UPDATE SET time = excluded.time",
                   {lessonId, time});
}

} // namespace wings
