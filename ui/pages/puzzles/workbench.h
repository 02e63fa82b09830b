#pragma once

#include "store/library.h"
#include "tutor/coach/coach.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/page.h"
#include "ui/panels/background_task.h"

namespace wings {

class AdvicePanel;
class BoardEditor;
class ExercisePanel;
class StagePlayer;

/// The screen for one puzzle. It shows the coach's advice, and saves the game at each change.
class Workbench : public BoardScreen {
    Q_OBJECT

public:
    explicit Workbench(const Context& context);

    void open(SavedPuzzle puzzle);
    PuzzleId id() const { return m_saved.id; }
    Coach& coach() { return m_coach; }
    const Game& game() const { return m_coach.game(); }
    void undo();
    void redo();

signals:
    /// Another puzzle is open, or this one has changed.
    void changed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showAdvice();
    void showStages(const Advice& advice);
    void showWaiting();
    void showPanel(const QWidget* shown);
    void followGame();
    bool isForEditor(const QKeyEvent& press) const;

    const Appearance& m_appearance;
    const QSettings& m_settings;
    Library& m_library;
    SavedPuzzle m_saved;
    BackgroundTask m_task;
    Coach m_coach;

    AdvicePanel* m_advice;
    BoardEditor* m_editor;
    StagePlayer* m_player;
    ExercisePanel* m_exercise;
    Button* m_undo;
    Button* m_redo;
};

} // namespace wings
