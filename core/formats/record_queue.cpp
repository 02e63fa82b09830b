#include "formats/record_queue.h"

#include "text/tr.h"

namespace wings {
namespace {

constexpr qsizetype longestName = 200;

PuzzleRecord recordOf(const ReadError& error, qint64 line)
{
    const qint64 at = error.line == 0 ? line : error.line;
    return {.message = Tr::tr("Line %1: %2").arg(QString::number(at), error.reason),
            .line = at,
            .cellsRead = error.cellsRead};
}

} // namespace

void RecordQueue::addPuzzle(PuzzleRecord puzzle, const QString& name, qint64 line)
{
    release();
    push(std::move(puzzle), name, line);
}

void RecordQueue::addGrid(const Draft& grid, const QString& name, qint64 line)
{
    const Draft* last = heldGrid();
    const bool follows = last != nullptr && !last->hasMarks() && last->leadsTo(grid);
    if (follows && grid.hasMarks()) {
        m_held.front().draft.advanceTo(grid);
        m_held.resize(1);
        return;
    }
    if (!follows || m_held.size() == 2) {
        release();
    }
    m_held.push_back({grid, name, line});
}

void RecordQueue::addFault(const ReadError& error, qint64 line)
{
    release();
    m_ready.push_back(recordOf(error, line));
    m_previous.reset();
    m_foundAny = true;
}

void RecordQueue::addDoubt(const ReadError& error, qint64 line)
{
    if (!m_doubt) {
        m_doubt = recordOf(error, line);
    }
}

void RecordQueue::finish(bool sawText)
{
    release();
    if (!m_foundAny) {
        const QString nothing =
            sawText ? Tr::tr("No puzzle was found in this text. A puzzle is 81 digits and blanks, "
                             "on one line or in nine rows. A blank is a dot or a zero.")
                    : Tr::tr("There is nothing to read: the text is empty.");
        m_ready.push_back(m_doubt.value_or(PuzzleRecord{.message = nothing}));
    }
}

std::optional<PuzzleRecord> RecordQueue::take()
{
    if (m_ready.empty()) {
        return std::nullopt;
    }
    PuzzleRecord record = std::move(m_ready.front());
    m_ready.pop_front();
    return record;
}

void RecordQueue::release()
{
    for (const HeldGrid& grid : m_held) {
        push(grid.draft.toRecord(), grid.name, grid.line);
    }
    m_held.clear();
}

void RecordQueue::push(PuzzleRecord puzzle, const QString& name, qint64 line)
{
    if (m_previous && isSolutionOf(*puzzle.position, *m_previous)) {
        m_previous.reset();
        return;
    }
    puzzle.name = name.simplified().left(longestName);
    puzzle.line = line;
    m_previous = puzzle.position;
    m_ready.push_back(std::move(puzzle));
    m_foundAny = true;
}

} // namespace wings
