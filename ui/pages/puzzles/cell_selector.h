#pragma once

#include "ui/board/board_widget.h"

namespace wings {

/// Selects several cells of a board, as a spreadsheet does, while `owner` is visible.
///
/// A drag takes the cells that it crosses, Ctrl and a click adds or drops one, and Shift and a
/// click takes a block. Shift with the arrows extends, Ctrl with them moves the cursor alone,
/// Ctrl+Space adds or drops its cell, and Ctrl+A takes all.
class CellSelector : public QObject {
    Q_OBJECT

public:
    CellSelector(BoardWidget& board, QWidget& owner);

    /// The selection, or else the cursor's cell.
    CellSet cells() const;
    void clear() { select({}); }

signals:
    void changed();
    /// A click or a drag without modifiers has ended, or Space or Enter was pressed.
    void picked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void select(CellSet cells);
    void toggle(Cell cell);
    void press(const QMouseEvent& click);
    bool answerKey(const QKeyEvent& key);

    BoardWidget& m_board;
    QWidget& m_owner;
    /// The button is down, and its release will pick.
    bool m_picks = false;
    /// The cell that the cursor comes to next joins the selection.
    bool m_extends = false;
};

} // namespace wings
