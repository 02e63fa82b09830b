#include "ui/panels/clue_editor.h"

#include <QKeyEvent>

#include <cassert>
#include <utility>

namespace wings {

ClueEditor::ClueEditor(BoardWidget& board, KeyScope scope)
    : DigitPad(board.appearance()), m_board(board), m_scope(scope)
{
    board.setTool(*this, {.target = BoardSwitches::Target::Cells, .keepsCursor = true});
}

Button* ClueEditor::addButton(const QString& label, ActionId action)
{
    assert(rowOf(action).scope == m_scope);
    return m_buttons[action] = addBeside(m_rows++, say(label));
}

void ClueEditor::setMainButton(Button& button, ActionId action)
{
    assert(rowOf(action).scope == m_scope);
    m_buttons[action] = m_main = &button;
}

void ClueEditor::present(Scene scene, Cell cursor)
{
    m_cursor = cursor;
    m_board.setScene(std::move(scene));
    m_board.skipToEnd();
    m_board.setCurrentCell(cursor);
}

bool ClueEditor::keyPressed(const QKeyEvent& press)
{
    const auto bound = m_buttons.find(actionFor(m_scope, press));
    if (bound == m_buttons.end()) {
        return false;
    }
    if (bound->second != m_main || !press.isAutoRepeat()) {
        bound->second->click();
    }
    return true;
}

void ClueEditor::cursorMoved(Cell cell)
{
    if (std::exchange(m_cursor, cell) != cell) {
        emit cellChosen(cell);
    }
}

void ClueEditor::digitTyped(Candidate typed, const QKeyEvent& press)
{
    emit digitKeyPressed(typed.digit, press);
}

void ClueEditor::placeRightClicked(Candidate place)
{
    emit markClicked(place.digit);
}

} // namespace wings
