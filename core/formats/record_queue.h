#pragma once

#include "formats/draft.h"
#include "formats/read_error.h"
#include "formats/record.h"

#include <deque>
#include <vector>

namespace wings {

/// Takes what the formats find, in order, and gives out records. It drops a solution that follows
/// its puzzle, and holds a grid back while later lines may add to it.
class RecordQueue {
public:
    void addPuzzle(PuzzleRecord puzzle, const QString& name, qint64 line);
    /// Givens, perhaps givens with entries, and then pencil marks make one position.
    void addGrid(const Draft& grid, const QString& name, qint64 line);
    /// The last grid, unless something else has been added since.
    Draft* heldGrid() { return m_held.empty() ? nullptr : &m_held.back().draft; }
    void dropHeldGrid() { m_held.pop_back(); }

    void addFault(const ReadError& error, qint64 line);
    /// A fault in what may be only prose. The first is told if the input has nothing else.
    void addDoubt(const ReadError& error, qint64 line);
    /// Lets out what is held, or says that nothing was found.
    void finish(bool sawText);

    bool isEmpty() const { return m_ready.empty(); }
    std::optional<PuzzleRecord> take();

private:
    struct HeldGrid {
        Draft draft;
        QString name;
        qint64 line;
    };

    void release();
    void push(PuzzleRecord puzzle, const QString& name, qint64 line);

    std::deque<PuzzleRecord> m_ready;
    std::vector<HeldGrid> m_held;
    std::optional<Position> m_previous;
    std::optional<PuzzleRecord> m_doubt;
    bool m_foundAny = false;
};

} // namespace wings
