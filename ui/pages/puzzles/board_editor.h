#pragma once

#include "store/puzzle.h"
#include "tutor/coach/coach.h"
#include "ui/board/board_widget.h"
#include "ui/pages/page.h"
#include "ui/pages/puzzles/tool_pad.h"
#include "ui/panels/prose_label.h"

namespace wings {

class CellSelector;

/// The pad under the coach's advice. While it is visible, it turns what is done on it and on the
/// board into moves of the game.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    /// A letter that works while the pad is on show.
    struct LetterKey {
        Qt::Key key;
        QString effect;
        std::function<void(BoardEditor&)> act;
    };
    static std::vector<LetterKey> letterKeys();

    BoardEditor(const Context& context, BoardWidget& board, Coach& coach);

    /// Takes up the tools for the coach's new game, with its highlight if it was the last one open.
    void begin(PuzzleId puzzle);
    /// Puts a scene on the board, with the learner's notes, colours and highlight, to be edited.
    void edit(Scene scene);
    /// Whether there is a selection or a highlight. letGo() clears them, in that order.
    bool holdsAnything() const;
    void letGo();

signals:
    /// The learner has changed the game.
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const Game& game() const { return m_coach.game(); }
    void listenToPad();
    void listenToBoard();
    /// Takes up this tool, or goes back from it to entering digits.
    void swapTo(Tool tool);
    void choose(Tool tool);
    void toggle(bool Highlight::* part);
    void typeDigit(Digit digit, Qt::KeyboardModifiers modifiers);
    void chooseColour(Digit digit);
    void pick();
    void rightClick(Candidate place);
    void doubleClick(Candidate place);
    void use(Tool tool, Digit digit);
    void erase();
    void refuse(const Prose& reason);
    template <class... Parts>
    void makeMove(const Parts&... move);
    /// Keeps the choice of tools for the next start, and shows it.
    void followChoice();
    void refresh();
    Prose caption() const;

    const Appearance& m_appearance;
    QSettings& m_settings;
    BoardWidget& m_board;
    Coach& m_coach;
    Scene m_scene;
    PuzzleId m_puzzle{};
    ToolChoice m_choice;

    CellSelector* m_selector;
    ToolPad* m_pad;
    ProseLabel* m_caption;
};

} // namespace wings
