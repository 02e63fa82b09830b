#pragma once

#include "ui/board/board_widget.h"
#include "ui/keys/actions.h"
#include "ui/panels/digit_pad.h"

#include <map>

namespace wings {

/// The pad and the board's tool for writing a puzzle's clues, whether they are typed in or were
/// read from a picture. Each key but a digit presses a button, so a screen only connects those.
class ClueEditor : public DigitPad, private BoardTool {
    Q_OBJECT

public:
    /// Takes the board for good.
    ClueEditor(BoardWidget& board, KeyScope scope);

    /// Adds a button beside the digits, under the last one.
    Button* addButton(const QString& label, ActionId action);
    /// The button that ends the work. A key that is held down presses it only once.
    void setMainButton(Button& button, ActionId action);
    void present(Scene scene, Cell cursor);

signals:
    /// By the learner, and not by present().
    void cellChosen(wings::Cell cell);
    void digitKeyPressed(wings::Digit digit, const QKeyEvent& press);
    void markClicked(wings::Digit digit);

private:
    bool keyPressed(const QKeyEvent& press) override;
    void cursorMoved(Cell cell) override;
    void digitTyped(Candidate typed, const QKeyEvent& press) override;
    void placeRightClicked(Candidate place) override;

    BoardWidget& m_board;
    KeyScope m_scope;
    std::map<ActionId, Button*> m_buttons;
    Button* m_main = nullptr;
    int m_rows = 0;
    Cell m_cursor;
};

} // namespace wings
