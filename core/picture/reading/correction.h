#pragma once

#include "picture/reading/doubts.h"

#include <vector>

namespace wings {

/// A person's check of what was read from a picture. Each change is one step of undo, and settles
/// the doubt about its cell.
class Correction {
public:
    Correction() = default;
    /// Starts on the first doubt. Those that are spoilers wait for raise().
    Correction(const Draft& draft, Doubts doubts);

    const Draft& draft() const { return m_now.draft; }
    /// Those that are not settled yet.
    const Doubts& doubts() const { return m_now.doubts; }
    Cell cursor() const { return m_now.cursor; }
    void moveTo(Cell cell) { m_now.cursor = cell; }

    /// Takes the cursor's cell as it is, and goes to the next doubt.
    void confirm();
    /// Takes up more doubts, and goes to the first.
    void raise(Doubts more);
    void setValue(Digit digit);
    /// A value in the cell makes way, since it may have been a lone mark.
    void toggleMark(Digit digit);
    void erase();
    void toggleGiven();
    void makeAllGivens();

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }

private:
    struct Moment {
        Draft draft;
        Doubts doubts;
        Cell cursor;
    };

    void keepForUndo();
    void replaceCell(const DraftCell& cell);
    void travel(std::vector<Moment>& from, std::vector<Moment>& to);

    Moment m_now;
    std::vector<Moment> m_past;
    std::vector<Moment> m_future;
};

} // namespace wings
