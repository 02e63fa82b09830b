#pragma once

#include "store/library/puzzle_rows.h"
#include "ui/keys/actions.h"
#include "ui/pages/game/cell_selector.h"
#include "ui/pages/game/tool_pad.h"
#include "ui/pages/page.h"
#include "ui/panels/prose_label.h"

namespace wings {

/// The pad under the coach's advice, and the board's tool while a game is played. It turns what is
/// done on either into moves.
class BoardEditor : public QWidget, private CellSelector {
    Q_OBJECT

public:
    BoardEditor(const Context& context, BoardWidget& board, const Game& game);

    /// Takes up the tools for a new game, with its highlight if it was the last one open.
    void begin(PuzzleId puzzle);
    /// Takes the board, and puts a scene on it with the learner's notes, colours and highlight.
    void edit(Scene scene);
    const Aids& aids() const { return m_choice.aids; }
    /// For when another tool has the board.
    void setAids(const Aids& aids) { m_choice.aids = aids; }
    void toggleLinks() { toggle(&Highlight::links); }
    /// Whether there is a selection or a highlight.
    bool hasAnythingToClear() const;
    /// Clears the selection, or else the highlight.
    void clearSelection();

signals:
    /// The learner has written on the board. The editor's game is to become this one.
    void edited(const wings::Game& game);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    bool keyPressed(const QKeyEvent& press) override;
    void pointerPressed(const QMouseEvent& press, std::optional<Candidate> place) override;
    void digitTyped(Candidate typed, const QKeyEvent& press) override;
    void placeRightClicked(Candidate place) override;
    void selectionChanged() override { m_caption->setProse(caption()); }
    void selectionMade() override;
    void aidsSwitched(const Aids& aids) override;

    const Game& game() const { return m_game; }
    void takeBoard();
    void listenToPad();
    void addShortcuts();
    /// Takes up this tool, or goes back from it to entering digits.
    void swapTo(Tool tool);
    void choose(Tool tool);
    void toggle(bool Highlight::* part);
    void typeDigit(Digit digit, ActionId action);
    void chooseColour(Digit digit);
    void doubleClick(Candidate place);
    void light(Digit digit);
    void use(Tool tool, Digit digit);
    void erase();
    void refuse(const Prose& reason);
    /// Calls a member of a copy of the Game, as in `makeMove(&Game::enter, candidate)`.
    template <class Member, class... Arguments>
    void makeMove(Member member, const Arguments&... arguments);
    /// Keeps the choice of tools for the next start, and shows it.
    void followChoice();
    void refresh();
    Prose caption() const;

    const Appearance& m_appearance;
    Settings& m_settings;
    const Game& m_game;
    Scene m_scene;
    PuzzleId m_puzzle{};
    ToolChoice m_choice;

    ToolPad* m_pad;
    ProseLabel* m_caption;
};

} // namespace wings
