#pragma once

#include "grid/candidate.h"
#include "tutor/scene/scene.h"

#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace wings {

/// How a board looks and picks for its tool. The defaults make it a still picture.
struct BoardSwitches {
    enum class Target { Nothing, Cells, Candidates };

    /// What lights up under the pointer, to show what a click would pick.
    Target target = Target::Nothing;
    /// Whether pointing at a cell lights what it sees.
    bool showsSight = false;
    /// Whether the cursor is always drawn, as when entering digits. Else only keys bring it up.
    bool keepsCursor = false;
    /// A click on no candidate picks the cell's one candidate among these, if it has just one.
    DigitSet digitsMeant;
    /// How the switches under the board stand, if they are offered.
    std::optional<Aids> aids;
    /// Whether coaching a search is among them.
    bool canSort = false;
};

/// Gives meaning to what the learner does on a board. A board has one tool at a time, which alone
/// hears of its input: see BoardWidget::setTool.
class BoardTool {
public:
    virtual ~BoardTool() = default;

    // The input as it comes, before the board acts on it.

    /// True if the tool has used the key, so that neither the board nor the page gets it.
    virtual bool keyPressed(const QKeyEvent& /*press*/) { return false; }
    /// A press or a double click of any button. Outside the grid there is no place.
    virtual void pointerPressed(const QMouseEvent& /*press*/, std::optional<Candidate> /*place*/) {}
    virtual void pointerReleased() {}

    // What the board makes of it.

    virtual void cursorMoved(Cell /*cell*/) {}
    /// A left click that picks no candidate; or Enter or Space, while cells are the target.
    virtual void cellPicked(Cell /*cell*/) {}
    /// A left click that means a candidate that is there, unless cells are the target; or its digit
    /// typed without modifiers, while candidates are.
    virtual void candidatePicked(Candidate /*candidate*/) {}
    /// Any other digit key, with the cursor's cell.
    virtual void digitTyped(Candidate /*typed*/, const QKeyEvent& /*press*/) {}
    /// A right click on a digit's keypad place in an empty cell, whether or not the mark is there.
    virtual void placeRightClicked(Candidate /*place*/) {}
    /// The pointer, pressed on `from`, has moved on into `to`. The next drag starts from there.
    virtual void cellDragged(Cell /*from*/, Cell /*to*/) {}
    /// A switch under the board was pressed. It shows once the tool has set its switches anew.
    virtual void aidsSwitched(const Aids& /*aids*/) {}
};

} // namespace wings
