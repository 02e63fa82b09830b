#pragma once

#include "formats/validation.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/page.h"
#include "ui/pages/puzzles/advice_panel.h"
#include "ui/pages/puzzles/desk.h"
#include "ui/panels/background_task.h"
#include "ui/panels/stage_player.h"

#include <memory>

namespace wings {

class BoardEditor;

/// The screen for one puzzle. It shows one view at a time, and the functions in coaching/ decide
/// which. Each new view drops the task and the connections of the one before.
class Workbench : public BoardScreen {
    Q_OBJECT

public:
    using Action = std::function<void()>;
    enum class Focus { Board, Advice };

    explicit Workbench(const Context& context);

    void open(SavedPuzzle puzzle);
    void undo();
    void redo();

    /// Advice beside a board that can be edited. The board keeps the focus if it has it.
    void showEditable(const Advice& advice, Scene scene, Focus focus = Focus::Advice);
    /// Advice beside a board that is only looked at, or picked from.
    void showStill(const Prose& heading, const Advice& advice, Scene scene,
                   Focus focus = Focus::Advice);
    void showStages(const Prose& heading, StagePlayer::Script script, const Action& finished,
                    const Action& closed);

    /// The context for connections that end with the view on show.
    QObject* view() { return m_view.get(); }
    /// What follows an edit, an undo or a redo in this view, in place of the usual.
    void setAfterEdit(Action action) { m_afterEdit = std::move(action); }

    const Appearance& appearance() const { return m_appearance; }
    Desk& desk() { return m_desk; }
    const Game& game() const { return m_desk.game(); }
    BackgroundTask& task() { return m_task; }
    StagePlayer& player() { return *m_player; }

signals:
    void libraryWanted();
    void cluesDoubted(const wings::Diagnosis& diagnosis);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Mode { Editable, Still, Playing };

    void beginView(Mode mode, const Prose& heading);
    void focusOn(Focus focus);
    bool clearsHighlight(const QKeyEvent& press) const;
    void showWaiting();
    void followEdit();
    void followDesk();

    const Appearance& m_appearance;
    Desk m_desk;
    BackgroundTask m_task;
    std::unique_ptr<QObject> m_view;
    Action m_afterEdit;

    AdvicePanel* m_advice;
    BoardEditor* m_editor;
    StagePlayer* m_player;
    Button* m_undo;
    Button* m_redo;
};

} // namespace wings
