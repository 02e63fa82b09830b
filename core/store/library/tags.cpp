#include "store/library/tags.h"

#include "formats/draft.h"
#include "solve/easiest.h"
#include "solve/solutions.h"
#include "store/database/columns.h"
#include "store/library/puzzle_rows.h"

#include <algorithm>
#include <array>

namespace wings {
namespace {

/// Each batch is one transaction, short enough that the window's own writes hardly wait.
constexpr int tagsInBatch = 200;

constexpr std::array idsOfClues{"sound", "no-solution", "many-solutions", "diagram"};

struct OutdatedPuzzle {
    PuzzleId id{};
    QString key;
    Position position;
    Tags tags;
};

std::vector<OutdatedPuzzle> nextOutdated(Connection& connection)
{
    std::vector<OutdatedPuzzle> batch;
    Statement rows =
        connection.run("SELECT id, givens, position FROM puzzles WHERE edition < ? LIMIT ?",
                       {tagsEdition, tagsInBatch});
    while (rows.next()) {
        batch.push_back({PuzzleId{rows.number(0)}, rows.text(1),
                         columns::toPosition(rows.text(2)).value_or(Position())});
    }
    return batch;
}

} // namespace

Tags tagsFor(const Position& position)
{
    if (const std::optional<Position> start = startOf(position)) {
        return {Clues::Sound, easiestSummary(*start).needs};
    }
    if (position.givens().size() < fewestClues) {
        return {Clues::Diagram};
    }
    return {countSolutions(position.givensOnly()) == 0 ? Clues::NoSolution : Clues::ManySolutions};
}

QString toColumn(Clues clues)
{
    return idsOfClues.at(static_cast<std::size_t>(clues));
}

Clues cluesInColumn(const QString& text)
{
    const auto index = std::ranges::find_if(
                           idsOfClues, [&](const char* id) { return text == QLatin1String(id); }) -
                       idsOfClues.begin();
    return index < std::ssize(idsOfClues) ? static_cast<Clues>(index) : Clues::Sound;
}

void writeTags(Connection& connection, PuzzleId id, const QString& key, const Tags& tags)
{
    connection.run(
        "UPDATE puzzles SET needs = ?, clues = ?, edition = ? WHERE id = ? AND givens = ?",
        {columns::fromTechniques(tags.needs), toColumn(tags.clues), tagsEdition, toVariant(id),
         key});
}

bool hasOutdatedTags(Connection& connection)
{
    return connection.number("SELECT 1 FROM puzzles WHERE edition < ?", {tagsEdition}) != 0;
}

bool refreshTags(Database& database)
{
    std::vector<OutdatedPuzzle> batch;
    const auto readBatch = [&](Connection& connection) { batch = nextOutdated(connection); };
    const auto writeBatch = [&](Connection& connection) {
        for (const OutdatedPuzzle& puzzle : batch) {
            writeTags(connection, puzzle.id, puzzle.key, puzzle.tags);
        }
    };
    while (database.read(readBatch) && !batch.empty()) {
        for (OutdatedPuzzle& puzzle : batch) {
            if (database.isStopping()) {
                return false;
            }
            puzzle.tags = tagsFor(puzzle.position);
        }
        if (!database.write(writeBatch)) {
            return false;
        }
    }
    return batch.empty();
}

} // namespace wings
