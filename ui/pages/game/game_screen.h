#pragma once

#include "store/open_game.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/page.h"
#include "ui/panels/background_task.h"

namespace wings {

class AdvicePanel;
class BoardEditor;
class ExercisePanel;
class PlayTimer;
class StagePlayer;

/// The screen for one puzzle. It shows the coach's advice. It is the board's tool itself while the
/// advice only asks for a pick.
class GameScreen : public BoardScreen, public Undoable, private BoardTool {
    Q_OBJECT

public:
    explicit GameScreen(const Context& context);

    OpenGame& saved() { return m_saved; }
    PlayTime played() const;
    Coach& coach() { return m_coach; }
    const Game& game() const { return m_coach.game(); }

    bool canUndo() const override { return game().canUndo(); }
    bool canRedo() const override { return game().canRedo(); }
    void undo() override;
    void redo() override;

signals:
    /// Another puzzle is open, or this one has changed.
    void changed();
    /// A move has just solved it.
    void solved();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void cellPicked(Cell cell) override;
    void candidatePicked(Candidate candidate) override;

    void showAdvice();
    void showStages(const Advice& advice);
    void showWaiting();
    void showPanel(const QWidget* shown);
    void followGame();
    bool isForEditor(const QKeyEvent& press) const;

    const Appearance& m_appearance;
    const Settings& m_settings;
    BackgroundTask m_task;
    Coach m_coach;
    OpenGame m_saved;

    AdvicePanel* m_advice;
    BoardEditor* m_editor;
    StagePlayer* m_player;
    ExercisePanel* m_exercise;
    PlayTimer* m_timer;
    Button* m_undo;
    Button* m_redo;
};

} // namespace wings
