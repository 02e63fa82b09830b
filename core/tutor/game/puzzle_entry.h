#pragma once

#include "tutor/scene.h"

namespace wings {

/// A puzzle being typed in, row by row: one key for each cell.
class PuzzleEntry {
public:
    enum class Kind { Clue, Entry };

    /// Starts from the values of `start`, without its marks.
    explicit PuzzleEntry(const Position& start = {}) : m_position(start.withAllCandidates()) {}

    const Position& position() const { return m_position; }
    Cell cursor() const { return m_cursor; }
    /// Whether the last key filled or skipped the last cell.
    bool isPastEnd() const { return m_isPastEnd; }

    void moveTo(Cell cell);
    /// These two replace what the cursor's cell holds, and move on.
    void type(Digit digit, Kind kind = Kind::Clue);
    void skip();
    /// Moves back, and empties that cell.
    void backspace();
    /// Empties the cursor's cell.
    void clear() { m_position.erase(m_cursor); }

    /// The digits without marks, and equal digits in a house marked.
    Scene scene() const;

private:
    void advance();

    Position m_position;
    Cell m_cursor;
    bool m_isPastEnd = false;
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
