#include "ui/pages/game/cell_selector.h"

#include "ui/keys/actions.h"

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

CellSet CellSelector::chosenCells() const
{
    return m_board.selection().empty() ? CellSet{m_board.currentCell()} : m_board.selection();
}

void CellSelector::select(CellSet cells)
{
    if (cells != m_board.selection()) {
        m_board.setSelection(cells);
        selectionChanged();
    }
}

void CellSelector::toggleCell(Cell cell)
{
    // The first press on the cursor's own cell starts a selection with it.
    select(m_board.selection().contains(cell) ? chosenCells() - cell : chosenCells() | cell);
}

bool CellSelector::keyPressed(const QKeyEvent& press)
{
    const ActionId action = actionFor(KeyScope::Selection, press);
    m_extends = action == ActionId::ExtendSelection;
    if (m_extends) {
        select(chosenCells() | m_board.currentCell());
    } else if (action == ActionId::KeepSelection) {
        select(chosenCells());
    } else if (action == ActionId::ToggleCell) {
        toggleCell(m_board.currentCell());
    } else if (action == ActionId::SelectAllCells) {
        select(allCells);
    } else if (triggers(press, ActionId::MoveCursor)) {
        select({});
    }
    // The arrows go on to the board, which moves the cursor.
    return action == ActionId::ToggleCell || action == ActionId::SelectAllCells;
}

void CellSelector::pointerPressed(const QMouseEvent& press, std::optional<Candidate> place)
{
    if (press.type() == QEvent::MouseButtonDblClick) {
        m_isSelecting = false;
    } else if (!place) {
        select({});
    } else if (press.button() != Qt::LeftButton) {
        select(m_board.selection().contains(place->cell) ? m_board.selection() : CellSet());
    } else if (press.modifiers().testFlag(Qt::ControlModifier)) {
        toggleCell(place->cell);
    } else if (press.modifiers().testFlag(Qt::ShiftModifier)) {
        select(chosenCells() | blockBetween(m_board.currentCell(), place->cell));
    } else {
        select({});
        m_isSelecting = true;
    }
}

void CellSelector::pointerReleased()
{
    if (std::exchange(m_isSelecting, false)) {
        selectionMade();
    }
}

void CellSelector::cursorMoved(Cell cell)
{
    if (std::exchange(m_extends, false)) {
        select(m_board.selection() | cell);
    }
}

void CellSelector::cellDragged(Cell from, Cell to)
{
    select(m_board.selection() | lineBetween(from, to));
}

} // namespace wings
