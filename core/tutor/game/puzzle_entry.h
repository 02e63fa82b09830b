#pragma once

#include "diagnosis/diagnosis.h"
#include "tutor/game/history.h"
#include "tutor/scene/scene.h"

namespace wings {

/// A puzzle being typed in, row by row: one key for each cell. Each key is one step of undo.
class PuzzleEntry {
public:
    enum class Kind { Clue, Entry };

    /// Starts from the values of `start`, without its marks.
    explicit PuzzleEntry(const Position& start = {}, Cell cursor = {})
        : m_history(State{start.withAllCandidates(), cursor})
    {
    }
    /// Starts on the first of the cells that `doubt` points to, and keeps them marked.
    PuzzleEntry(const Position& start, const Diagnosis& doubt);

    const Position& position() const { return m_history.current().position; }
    Cell cursor() const { return m_history.current().cursor; }
    /// Whether the last key filled or skipped the last cell.
    bool isPastEnd() const { return m_history.current().isPastEnd; }

    void moveTo(Cell cell);
    /// These two replace what the cursor's cell holds, and move on.
    void type(Digit digit, Kind kind = Kind::Clue);
    void skip();
    /// Moves back, and empties that cell.
    void backspace();
    /// Empties the cursor's cell.
    void erase();
    /// Replaces the whole grid, and goes to its first cell.
    void replace(const Position& position);
    void clear() { replace({}); }

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo() { m_history.undo(); }
    void redo() { m_history.redo(); }

    /// The digits, with equal digits in a house and the cells in doubt marked. Only those cells
    /// show their candidates.
    Scene scene() const;

private:
    struct State {
        Position position;
        Cell cursor;
        bool isPastEnd = false;

        bool operator==(const State&) const = default;
    };

    /// Gives the cursor's cell this digit or none, and moves on.
    void fill(std::optional<Digit> digit, Kind kind);
    void record(const State& next);

    History<State> m_history;
    Diagnosis m_doubt;
};

/// What the clues typed so far amount to.
struct ClueCount {
    /// Counting stops here.
    static constexpr int mostSolutions = 100;

    int solutions = 0;
    Prose title;
    Prose text;
};

ClueCount countClues(const Position& position);

} // namespace wings
