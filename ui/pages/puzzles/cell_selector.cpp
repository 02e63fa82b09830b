#include "ui/pages/puzzles/cell_selector.h"

#include "ui/board/digit_keys.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace wings {
namespace {

CellSet blockBetween(Cell one, Cell other)
{
    CellSet block;
    for (int row = std::min(one.row(), other.row()); row <= std::max(one.row(), other.row());
         ++row) {
        for (int column = std::min(one.column(), other.column());
             column <= std::max(one.column(), other.column()); ++column) {
            block.insert(Cell::at(row, column));
        }
    }
    return block;
}

/// A quick drag jumps over cells, so those on its way are filled in.
CellSet lineBetween(Cell from, Cell to)
{
    const QPoint way(to.column() - from.column(), to.row() - from.row());
    const int steps = std::max(qAbs(way.x()), qAbs(way.y()));
    CellSet line{from};
    for (int step = 1; step <= steps; ++step) {
        const QPoint gone = way * (static_cast<qreal>(step) / steps);
        line.insert(Cell::at(from.row() + gone.y(), from.column() + gone.x()));
    }
    return line;
}

} // namespace

CellSelector::CellSelector(BoardWidget& board, QWidget& owner)
    : QObject(&owner), m_board(board), m_owner(owner)
{
    board.installEventFilter(this);
    connect(&board, &BoardWidget::cellDragged, this, [this](Cell from, Cell to) {
        if (m_owner.isVisible()) {
            select(m_board.selection() | lineBetween(from, to));
        }
    });
    connect(&board, &BoardWidget::currentCellChanged, this, [this](Cell cell) {
        if (std::exchange(m_extends, false)) {
            select(m_board.selection() | cell);
        }
    });
}

CellSet CellSelector::cells() const
{
    return m_board.selection().empty() ? CellSet{m_board.currentCell()} : m_board.selection();
}

void CellSelector::select(CellSet cells)
{
    if (cells != m_board.selection()) {
        m_board.setSelection(cells);
        emit changed();
    }
}

void CellSelector::toggle(Cell cell)
{
    // The first press on the cursor's own cell starts a selection with it.
    select(m_board.selection().contains(cell) ? cells() - cell : cells() | cell);
}

bool CellSelector::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_owner.isVisible()) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        press(*static_cast<QMouseEvent*>(event));
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        m_picks = false;
    } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_picks, false)) {
        emit picked();
    }
    return event->type() == QEvent::KeyPress && answerKey(*static_cast<QKeyEvent*>(event));
}

void CellSelector::press(const QMouseEvent& click)
{
    const std::optional<Candidate> place = m_board.boardGeometry().placeAt(click.position());
    if (!place) {
        clear();
    } else if (click.button() != Qt::LeftButton) {
        select(m_board.selection().contains(place->cell) ? m_board.selection() : CellSet());
    } else if (click.modifiers().testFlag(Qt::ControlModifier)) {
        toggle(place->cell);
    } else if (click.modifiers().testFlag(Qt::ShiftModifier)) {
        select(cells() | blockBetween(m_board.currentCell(), place->cell));
    } else {
        clear();
        m_picks = true;
    }
}

bool CellSelector::answerKey(const QKeyEvent& key)
{
    const bool hasControl = key.modifiers().testFlag(Qt::ControlModifier);
    if (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down && !digitOfKey(key)) {
        m_extends = key.modifiers().testFlag(Qt::ShiftModifier);
        const CellSet kept = hasControl ? cells() : CellSet();
        select(m_extends ? cells() | m_board.currentCell() : kept);
    } else if (hasControl && key.key() == Qt::Key_Space) {
        toggle(m_board.currentCell());
    } else if (hasControl && key.key() == Qt::Key_A) {
        select(allCells);
        return true;
    } else if (key.key() == Qt::Key_Space || key.key() == Qt::Key_Return ||
               key.key() == Qt::Key_Enter) {
        emit picked();
    }
    return false;
}

} // namespace wings
