#include "store/puzzle_rows.h"

#include "diagnosis/diagnosis.h"
#include "formats/draft.h"
#include "grid/notation.h"
#include "solve/solutions.h"
#include "store/columns.h"
#include "text/tr.h"

#include <algorithm>

namespace wings {
namespace {

bool isFinished(const Position& position)
{
    return position.isFull() && clashingCells(position).empty();
}

void markOpened(Connection& connection, PuzzleId id, const QDateTime& now)
{
    // Later than every other puzzle, even if the clock has stood still or gone back.
    const qint64 next =
        connection.number("SELECT max(opened) + 1 FROM puzzles WHERE opened IS NOT NULL");
    connection.run("UPDATE puzzles SET opened = ? WHERE id = ?",
                   {std::max(now.toMSecsSinceEpoch(), next), toVariant(id)});
}

/// Replaces the steps from `first` on.
void writeSteps(Connection& connection, PuzzleId id, std::span<const Snapshot> history,
                qint64 first)
{
    connection.run("DELETE FROM steps WHERE puzzle = ? AND step >= ?", {toVariant(id), first});
    Statement insert = connection.prepare(
        "INSERT INTO steps (puzzle, step, position, annotations) VALUES (?, ?, ?, ?)");
    for (qint64 step = first; step < std::ssize(history); ++step) {
        insert.run({toVariant(id), step, columns::fromPosition(history[step].position),
                    toText(history[step].annotations)});
    }
}

/// The steps up to the first that is missing or unreadable.
std::vector<Snapshot> readSteps(Connection& connection, PuzzleId id)
{
    std::vector<Snapshot> history;
    Statement rows = connection.run(
        "SELECT step, position, annotations FROM steps WHERE puzzle = ? ORDER BY step",
        {toVariant(id)});
    while (rows.next()) {
        const std::optional<Position> position = columns::toPosition(rows.text(1));
        if (!position || rows.number(0) != std::ssize(history)) {
            break;
        }
        history.emplace_back(*position, parseAnnotations(rows.text(2)));
    }
    return history;
}

bool isAsSaved(Connection& connection, const SavedPuzzle& saved)
{
    return !saved.history.empty() &&
           connection.number(
               "SELECT count(*) FROM puzzles WHERE id = ? AND revision = ? AND position = ?",
               {toVariant(saved.id), saved.revision, columns::fromPosition(saved.position())}) > 0;
}

} // namespace

QString keyOf(const Position& current, const Position& arrived)
{
    return current.givens().size() >= fewestClues
               ? QString::fromStdString(toLine(current.givensOnly()))
               : columns::fromPosition(arrived);
}

std::optional<Position> startOf(const Position& position)
{
    for (const Position& start : {position.givensOnly(), position}) {
        if (countSolutions(start) == 1) {
            return start;
        }
    }
    return std::nullopt;
}

std::optional<PuzzleId> puzzleWithKey(Connection& connection, const QString& key)
{
    const qint64 id = connection.number(
        "SELECT id FROM puzzles WHERE givens = ? AND removed IS NULL ORDER BY opened DESC", {key});
    return id == 0 ? std::nullopt : std::optional(PuzzleId{id});
}

PuzzleId insertPuzzle(Connection& connection, const NewPuzzle& puzzle)
{

    const QVariant opened =
        puzzle.opened.isValid() ? puzzle.opened.toMSecsSinceEpoch() : QVariant();
    const PuzzleId id{
        connection
            .run("INSERT INTO puzzles (givens, name, comment, position, finished, collection, "
                 "opened) VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {puzzle.key, puzzle.name, puzzle.comment, columns::fromPosition(puzzle.position),
                  isFinished(puzzle.position), puzzle.collection, opened})
            .insertedId()};
    if (puzzle.annotations != Annotations()) {
        writeSteps(connection, id, std::array{Snapshot(puzzle.position, puzzle.annotations)}, 0);
    }
    return id;
}

std::optional<SavedPuzzle> loadPuzzle(Connection& connection, PuzzleId id)
{
    Statement row = connection.run(
        "SELECT name, position, cursor, revision FROM puzzles WHERE id = ? AND removed IS NULL",
        {toVariant(id)});
    const std::optional<Position> position =
        row.next() ? columns::toPosition(row.text(1)) : std::nullopt;
    if (!position) {
        return std::nullopt;
    }
    SavedPuzzle puzzle{.id = id,
                       .name = row.text(0),
                       .history = readSteps(connection, id),
                       .cursor = static_cast<int>(row.number(2)),
                       .revision = row.number(3)};
    // A puzzle has no steps until it is first opened, and one that was salvaged may lack some.
    if (puzzle.cursor < 0 || puzzle.cursor >= std::ssize(puzzle.history) ||
        puzzle.position() != *position) {
        puzzle.cursor = static_cast<int>(puzzle.history.size());
        puzzle.history.emplace_back(*position);
        writeSteps(connection, id, puzzle.history, puzzle.cursor);
        connection.run("UPDATE puzzles SET cursor = ? WHERE id = ?",
                       {puzzle.cursor, toVariant(id)});
    }
    puzzle.resumed = puzzle.history.size() > 1;
    return puzzle;
}

std::optional<SavedPuzzle> openPuzzle(Connection& connection, PuzzleId id, const QDateTime& now)
{
    std::optional<SavedPuzzle> puzzle = loadPuzzle(connection, id);
    if (puzzle) {
        markOpened(connection, id, now);
    }
    return puzzle;
}

SavedPuzzle saveHistory(Connection& connection, const SavedPuzzle& saved,
                        std::span<const Snapshot> history, int cursor, const QDateTime& now)
{
    SavedPuzzle next{saved.id, saved.name,    {history.begin(), history.end()},
                     cursor,   saved.resumed, saved.revision + 1};
    const QString key = keyOf(next.position(), history.front().position);
    qint64 kept = std::ranges::mismatch(history, saved.history).in1 - history.begin();
    if (!isAsSaved(connection, saved)) {
        if (connection.number("SELECT count(*) FROM puzzles WHERE id = ?", {toVariant(saved.id)}) >
            0) {
            next.name = Tr::tr("%1 (second window)").arg(saved.name);
        }
        next.id = insertPuzzle(connection, {key, next.name, {}, next.position()});
        markOpened(connection, next.id, now);
        kept = 0;
    }
    writeSteps(connection, next.id, history, kept);
    // The tags go when the givens change.
    connection.run(
        "UPDATE puzzles SET needs = iif(givens = ?, needs, NULL), givens = ?, position = ?, "
        "finished = ?, cursor = ?, revision = ?, removed = NULL WHERE id = ?",
        {key, key, columns::fromPosition(next.position()), isFinished(next.position()), cursor,
         next.revision, toVariant(next.id)});
    return next;
}

QString firstFreeName(const QString& name, const std::function<bool(const QString&)>& isTaken)
{
    QString free = name;
    for (int number = 2; isTaken(free); ++number) {
        free = Tr::tr("%1 (%2)").arg(name, QString::number(number));
    }
    return free;
}

} // namespace wings
