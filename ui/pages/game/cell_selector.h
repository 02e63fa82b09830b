#pragma once

#include "ui/board/board_widget.h"

namespace wings {

/// The part of a tool that selects several cells, as a spreadsheet does. A drag takes the cells
/// that it crosses, Ctrl and a click adds or drops one, and Shift and a click takes a block.
class CellSelector : public BoardTool {
protected:
    explicit CellSelector(BoardWidget& board) : m_board(board) {}

    BoardWidget& board() const { return m_board; }
    /// The selection, or else the cursor's cell.
    CellSet chosenCells() const;
    void select(CellSet cells);

    virtual void selectionChanged() = 0;
    /// A click or a drag without modifiers has ended.
    virtual void selectionMade() = 0;

    bool keyPressed(const QKeyEvent& press) override;
    void pointerPressed(const QMouseEvent& press, std::optional<Candidate> place) override;

private:
    void pointerReleased() override;
    void cursorMoved(Cell cell) override;
    void cellDragged(Cell from, Cell to) override;
    void toggleCell(Cell cell);

    BoardWidget& m_board;
    /// The button is down, and its release will make the selection.
    bool m_isSelecting = false;
    /// The cell that the cursor comes to next joins the selection.
    bool m_extends = false;
};

} // namespace wings
