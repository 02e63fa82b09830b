#pragma once

#include "proof/deduction.h"
#include "tutor/game/history.h"
#include "tutor/game/snapshot.h"

#include <span>
#include <vector>

namespace wings {

/// The empty cells from which nothing has been struck.
CellSet unstruckCells(const Position& position);
/// The empty cells in which no placed digit forbids this one.
CellSet cellsAllowing(const Position& position, Digit digit);

/// The position to reason from: each blank cell gets every candidate that the values allow.
Position withBlankCellsFilled(const Position& written);
/// A start with nothing struck is shown blank, as a newspaper prints it.
Snapshot writtenAsStart(Snapshot start);

/// A puzzle being solved. Each change is one step of undo, and one that changes nothing is none.
///
/// As on paper, an empty cell may be blank: it has no marks yet. To the solver, a blank cell has
/// every candidate that the values allow. Corner notes and colours never change the position.
class Game {
public:
    explicit Game(const Position& start = {}) : Game(std::vector<Snapshot>{start}, 0) {}
    /// Resumes from what `history` and `cursor` gave.
    Game(std::vector<Snapshot> history, int cursor, std::optional<Technique> madeFor = {});

    const Position& position() const { return m_position; }
    const Annotations& annotations() const { return m_history.current().annotations; }
    /// All that is on the board.
    Snapshot written() const { return writtenAt(cursor()); }
    CellSet blankCells() const { return m_blank; }
    /// The wing that the learner asked for, if it is a new puzzle of the tutor's.
    std::optional<Technique> madeFor() const { return m_madeFor; }
    bool isSolved() const;
    /// Whether the board is as the puzzle came.
    bool isAtStart() const;
    /// Whether it began as a few marked cells or none, as in a textbook. Its blank cells are never
    /// filled in.
    bool isDiagram() const { return m_isDiagram; }
    /// The candidates that are written down, which those of a blank cell are not.
    CandidateSet marks() const;
    /// The corner notes on show. A placed digit hides those that it rules out, until it is erased.
    CandidateSet notes() const;

    /// Replaces an earlier entry, but never a given.
    void enter(Candidate candidate);
    /// Takes out the cells' entries; if they have none, their marks; and so on to notes and
    /// colours.
    void eraseIn(CellSet cells);
    /// Writes a mark in each cell that no placed digit forbids, or strikes it if they all have it.
    /// On a board that is fully marked, it strikes if any has it.
    void toggleMarks(CellSet cells, Digit digit);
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

    // Each of these three takes away what it would add, if that is all there already.
    void toggleNotes(CellSet cells, Digit digit);
    void colourCells(CellSet cells, Colour colour);
    void colourMarks(const CandidateSet& candidates, Colour colour);
    void eraseNotes(CellSet cells);
    void eraseColours(CellSet cells);
    /// Keeps the marks of these cells as corner notes, and gives the cells back every candidate.
    void turnIntoNotes(CellSet cells);

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

    /// Every step, oldest first.
    std::span<const Snapshot> history() const { return m_history.states(); }
    int cursor() const { return m_history.cursor(); }

private:
    /// A step as it is shown: a start with nothing struck is blank.
    Snapshot writtenAt(int index) const;
    void write(Position position, CellSet blank);
    /// The blank cells that stay so when the marks are filled in on the way to `next`.
    CellSet keptBlank(const Position& next) const;
    void annotate(Annotations next);
    void record(Snapshot step);
    void followHistory();

    History<Snapshot> m_history;
    std::optional<Technique> m_madeFor;
    bool m_isDiagram = false;
    // Both follow from the step at the cursor.
    Position m_position;
    CellSet m_blank;
};

} // namespace wings
