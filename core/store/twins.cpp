#include "store/twins.h"

#include "store/columns.h"
#include "store/puzzle_rows.h"

#include <vector>

namespace wings {
namespace {

/// Whether nothing is lost with a copy that is at `position`, if one at `kept` stays.
bool isSpare(const QString& position, qint64 revision, const QString& kept)
{
    if (revision > 0) {
        return false;
    }
    if (position == kept) {
        return true;
    }
    const std::optional<Position> parsed = columns::toPosition(position);
    return parsed && *parsed == parsed->givensOnly();
}

} // namespace

Twins::Twins(Connection& connection)
    : m_find(connection.prepare(
          "SELECT twin.id, twin.position, twin.revision, own.position, own.revision "
          "FROM puzzles own CROSS JOIN puzzles twin ON twin.givens = own.givens "
          "WHERE own.id = ? AND twin.id <> own.id AND twin.removed IS NULL")),
      m_remove(connection.prepare("UPDATE puzzles SET removed = ? WHERE id = ?"))
{
}

void Twins::removeSpare(PuzzleId id, const QDateTime& now)
{
    std::vector<PuzzleId> spare;
    for (m_find.run({toVariant(id)}); m_find.next();) {
        if (isSpare(m_find.text(1), m_find.number(2), m_find.text(3))) {
            spare.push_back(PuzzleId{m_find.number(0)});
        } else if (isSpare(m_find.text(3), m_find.number(4), m_find.text(1))) {
            spare.push_back(id);
        }
    }
    for (const PuzzleId each : spare) {
        m_remove.run({now.toMSecsSinceEpoch(), toVariant(each)});
    }
}

} // namespace wings
