#pragma once

#include "proof/deduction.h"
#include "tutor/game/snapshot.h"

#include <span>
#include <vector>

namespace wings {

/// A puzzle being solved. Each change is one step of undo, and one that changes nothing is none.
///
/// As on paper, an empty cell may be blank: it has no marks yet. To the solver, a blank cell has
/// every candidate that the values allow.
class Game {
public:
    /// A start with nothing struck is shown blank, as a newspaper prints it.
    explicit Game(const Position& start = {}) : Game(std::vector<Snapshot>{start}, 0) {}
    /// Resumes from what `history` and `cursor` gave.
    Game(std::vector<Snapshot> history, int cursor);

    const Position& position() const { return m_position; }
    const Annotations& annotations() const { return m_history[m_cursor].annotations; }
    CellSet blankCells() const { return m_blank; }
    bool isSolved() const;
    /// Whether the board is as the puzzle came.
    bool isAtStart() const;

    /// Replaces an earlier entry, but never a given.
    void enter(Candidate candidate);
    /// Takes out an entry, or else the cell's marks.
    void erase(Cell cell);
    /// Strikes a mark or writes it, unless a placed digit forbids it.
    void toggleMark(Candidate candidate);
    /// Gives the blank cells their candidates, and leaves the other cells' marks alone.
    void fillMarks();
    /// Brings back every candidate that the values allow.
    void resetMarks();
    /// Blank cells stay blank after a placement. A strike needs marks, so it fills them in.
    void take(const Deduction& step);
    /// Goes to a position, with all its marks written.
    void jumpTo(const Position& position);
    /// Goes to a repaired position. Blank cells stay blank.
    void mend(const Position& repaired);
    void restart();

    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor + 1 < std::ssize(m_history); }
    void undo();
    void redo();

    /// How far up the hints for this position the learner has gone, from 0.
    int hintLevel() const { return m_hintLevel; }
    void setHintLevel(int level) { m_hintLevel = level; }

    /// Every step, oldest first.
    std::span<const Snapshot> history() const { return m_history; }
    int cursor() const { return m_cursor; }

private:
    Snapshot writtenAt(int index) const;
    void write(Position position, CellSet blank);
    void record(Snapshot step);
    void moveCursor(int cursor);

    std::vector<Snapshot> m_history;
    int m_cursor = 0;
    int m_hintLevel = 0;
    // Both follow from the step at the cursor.
    Position m_position;
    CellSet m_blank;
};

} // namespace wings
