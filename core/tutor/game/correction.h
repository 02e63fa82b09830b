#pragma once

#include "picture/reading/doubts.h"
#include "tutor/game/history.h"
#include "tutor/scene/scene.h"

namespace wings {

/// A person's check of what was read from a picture. Each change is one step of undo, and settles
/// the doubt about its cell.
class Correction {
public:
    Correction() = default;
    /// Starts on the first doubt. Those that are spoilers wait for raise().
    Correction(const Draft& draft, Doubts doubts);

    const Draft& draft() const { return m_history.current().draft; }
    /// Those that are not settled yet.
    const Doubts& doubts() const { return m_history.current().doubts; }
    /// The cells whose digits may all be values or all be marks. That is asked before the rest.
    CellSet disputed() const { return cellsWith(Doubt::ValueOrMark, doubts()); }
    Cell cursor() const { return m_history.current().cursor; }
    void moveTo(Cell cell) { m_history.amend().cursor = cell; }

    /// Takes the disputed cells as they are, or else the cursor's, and goes to the next doubt.
    void confirm();
    /// Makes marks of the disputed values, or values of the disputed marks.
    void takeOtherReading();
    /// Takes up more doubts, and goes to the first.
    void raise(Doubts more);
    void setValue(Digit digit);
    /// A value in the cell makes way, since it may have been a lone mark.
    void toggleMark(Digit digit);
    void erase();
    void toggleGiven();
    void makeAllGivens();

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo() { m_history.undo(); }
    void redo() { m_history.redo(); }

private:
    struct State {
        Draft draft;
        Doubts doubts;
        Cell cursor;
    };

    void settleDispute(const Draft& draft);
    void replaceCell(const DraftCell& cell);

    History<State> m_history;
};

/// Only what was read: no candidates are filled in, and a mark that sees its digit is slashed.
/// Values that clash are marked.
Scene sceneOf(const Correction& correction);
/// What the cursor's cell was read as, and why it is in doubt if it is.
Prose describeCursor(const Correction& correction, const SeenCells& cells);

} // namespace wings
