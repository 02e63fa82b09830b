#include "store/attempt_rows.h"

#include "store/columns.h"

#include <array>

namespace wings {
namespace {

constexpr auto attemptColumns = "time, technique, kind, difficulty, finding, hints, aids, "
                                "duration, source, drill, retry, position";

AttemptSource sourceWithId(const QString& id)
{
    if (id == idOf(AttemptSource::Play)) {
        return AttemptSource::Play;
    }
    return id == idOf(AttemptSource::Lesson) ? AttemptSource::Lesson : AttemptSource::Practice;
}

} // namespace

void insertAttempt(Connection& connection, const Attempt& attempt)
{
    connection.run(
        QString("INSERT INTO attempts (%1) VALUES (?,?,?,?,?,?,?,?,?,?,?,?)").arg(attemptColumns),
        {attempt.time.toMSecsSinceEpoch(), columns::fromTechnique(attempt.skill.technique),
         idOf(attempt.skill.kind), idOf(attempt.difficulty), idOf(attempt.verdict), attempt.hints,
         attempt.aids, qint64{attempt.duration.count()}, idOf(attempt.source),
         attempt.drill ? idOf(*attempt.drill) : QString(), attempt.retry,
         columns::fromPosition(attempt.position)});
}

Statement selectAttempts(Connection& connection, const QString& clauses, const QVariantList& values)
{
    return connection.run(QString("SELECT id, %1 FROM attempts %2").arg(attemptColumns, clauses),
                          values);
}

std::optional<Attempt> attemptIn(const Statement& row)
{
    const std::optional<Technique> technique = columns::toTechnique(row.text(2));
    const std::optional<QuestionKind> kind = questionKindWithId(row.text(3));
    const std::optional<Difficulty> difficulty = difficultyWithId(row.text(4));
    const std::optional<Verdict> verdict = verdictWithId(row.text(5));
    const QDateTime time = columns::toTime(row.number(1));
    if (!technique || !kind || !difficulty || !verdict || !time.isValid()) {
        return std::nullopt;
    }
    const QString drill = row.text(10);
    return Attempt{
        .time = time,
        .skill = {*technique, *kind},
        .difficulty = *difficulty,
        .verdict = *verdict,
        .hints = static_cast<int>(row.number(6)),
        .aids = row.number(7) != 0,
        .duration = std::chrono::milliseconds(row.number(8)),
        .source = sourceWithId(row.text(9)),
        .drill = drill.isEmpty() ? std::nullopt : verdictWithId(drill),
        .retry = row.number(11) != 0,
    };
}

QString attemptPositionIn(const Statement& row)
{
    return row.text(12);
}

QString idOf(AttemptSource source)
{
    constexpr std::array ids{"practice", "lesson", "play"};
    return ids.at(static_cast<std::size_t>(source));
}

} // namespace wings
