#pragma once

#include "ui/board/board_widget.h"
#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

#include <functional>

namespace wings {

class AidBar;
class Legend;

/// The frame of every screen with a board: a heading, the board as large as will fit with its
/// legend and aids, and one card on the right. Pointing at a cell's name anywhere in it lights the
/// cell.
class BoardScreen : public QWidget, public ReferenceListener {
public:
    explicit BoardScreen(const Appearance& appearance);

    BoardWidget& board() { return *m_board; }
    /// The small line above the title, and the title. Each has room for one line.
    ProseLabel& caption() { return *m_caption; }
    ProseLabel& title() { return *m_title; }
    /// For a few Quiet or Compact buttons, at the right of the title.
    QHBoxLayout& tools() { return *m_tools; }
    /// The card's column.
    QVBoxLayout& panel() { return m_card->column(); }

    void cellsPointedAt(CellSet cells) override;

protected:
    /// Adds a quiet button beside the title. A click leaves the focus on the board.
    Button* addHeaderButton(const QString& label, const std::function<void()>& action);
    /// Puts a strip under the board and its legend.
    void setFooter(QWidget* footer);

    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    const Appearance& m_appearance;
    QWidget* m_header;
    ProseLabel* m_caption;
    ProseLabel* m_title;
    QHBoxLayout* m_tools;
    BoardWidget* m_board;
    Legend* m_legend;
    AidBar* m_aids;
    Card* m_card;
    QWidget* m_footer = nullptr;
};

} // namespace wings
