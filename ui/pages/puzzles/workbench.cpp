#include "ui/pages/puzzles/workbench.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/board/digit_keys.h"
#include "ui/pages/puzzles/board_editor.h"
#include "ui/pages/puzzles/coaching/coaching.h"
#include "ui/pages/puzzles/tool_button.h"

#include <QApplication>
#include <QKeyEvent>

namespace wings {
namespace {

Prose progressOf(const Game& game)
{
    const int left = game.position().emptyCells().size();
    if (left == 0) {
        return say(game.isSolved() ? Tr::tr("Solved") : Tr::tr("Not quite solved"));
    }
    return Prose(left == 1 ? Tr::tr("1 cell to go") : Tr::tr("%1 cells to go").arg(left));
}

} // namespace

Workbench::Workbench(const Context& context)
    : BoardScreen(context.appearance),
      m_appearance(context.appearance),
      m_desk(context.store.library()),
      m_advice(new AdvicePanel(m_appearance)),
      m_editor(new BoardEditor(m_appearance, board(), m_desk)),
      m_player(new StagePlayer(m_appearance, board())),
      m_undo(addTool(*this, m_appearance, Tr::tr("Undo"), [this] { undo(); })),
      m_redo(addTool(*this, m_appearance, Tr::tr("Redo"), [this] { redo(); }))
{
    addTool(*this, m_appearance, Tr::tr("All puzzles"), [this] { emit libraryWanted(); });
    panel().addWidget(m_advice, 1);
    panel().addWidget(m_editor);
    panel().addWidget(m_player, 1);
    setFocusProxy(&board());

    connect(&m_desk, &Desk::changed, this, &Workbench::followDesk);
    connect(m_editor, &BoardEditor::edited, this, &Workbench::followEdit);
    connect(&m_task, &BackgroundTask::becameSlow, this, &Workbench::showWaiting);
}

void Workbench::open(SavedPuzzle puzzle)
{
    m_desk.open(std::move(puzzle));
    m_editor->resetTools();
    const CellSet empty = game().position().emptyCells();
    board().setCurrentCell((empty.empty() ? allCells : empty).first());
    board().setFocus();
    showMenu(*this);
}

void Workbench::undo()
{
    m_desk.change(&Game::undo);
    followEdit();
}

void Workbench::redo()
{
    m_desk.change(&Game::redo);
    followEdit();
}

void Workbench::showEditable(const Advice& advice, Scene scene, Focus focus)
{
    const bool isOnPad = m_editor->isAncestorOf(QApplication::focusWidget());
    const bool isOnBoard = board().hasFocus();
    if (!isOnPad) {
        focusOn(Focus::Board);
    }
    beginView(Mode::Editable, progressOf(game()));
    m_advice->present(advice);
    m_editor->edit(std::move(scene));
    if (!isOnPad && !isOnBoard) {
        focusOn(focus);
    }
}

void Workbench::showStill(const Prose& heading, const Advice& advice, Scene scene, Focus focus)
{
    focusOn(Focus::Board);
    beginView(Mode::Still, heading);
    m_advice->present(advice);
    board().setTarget(BoardWidget::Target::Nothing);
    board().setScene(std::move(scene));
    focusOn(focus);
}

void Workbench::showStages(const Prose& heading, StagePlayer::Script script, const Action& finished,
                           const Action& closed)
{
    focusOn(Focus::Board);
    beginView(Mode::Playing, heading);
    connect(m_player, &StagePlayer::finished, view(), finished);
    connect(m_player, &StagePlayer::closed, view(), closed);
    m_player->play(std::move(script));
}

// Escape clears a highlight before it closes an answer.
bool Workbench::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        clearsHighlight(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return BoardScreen::event(event);
}

// While the board can be edited, its digits and the menu's keys work from anywhere.
void Workbench::keyPressEvent(QKeyEvent* event)
{
    if (m_editor->isHidden()) {
        event->ignore();
    } else if (clearsHighlight(*event)) {
        m_editor->clearHighlight();
    } else if (digitOfKey(*event)) {
        board().setFocus();
        QCoreApplication::sendEvent(&board(), event);
    } else {
        event->setAccepted(askByKey(*this, event->keyCombination()));
    }
}

void Workbench::beginView(Mode mode, const Prose& heading)
{
    m_task.drop();
    m_view = std::make_unique<QObject>();
    m_afterEdit = nullptr;
    clearLayout(m_player->extras());

    title().setProse(heading);
    m_player->setVisible(mode == Mode::Playing);
    m_advice->setVisible(mode != Mode::Playing);
    m_editor->setVisible(mode == Mode::Editable);
    board().setKeepsCursor(mode == Mode::Editable);
    board().setShowsSight(true);
}

void Workbench::focusOn(Focus focus)
{
    QWidget* target = focus == Focus::Advice ? m_advice->focusTarget() : nullptr;
    // A task may end after the learner has gone to another page.
    if (isVisible()) {
        (target ? target : &board())->setFocus();
    }
}

bool Workbench::clearsHighlight(const QKeyEvent& press) const
{
    return press.key() == Qt::Key_Escape && m_editor->showsHighlight();
}

void Workbench::showWaiting()
{
    // Not a view of its own, since that would drop the task.
    focusOn(Focus::Board);
    m_player->hide();
    m_advice->show();
    m_advice->present({.heading = say(Tr::tr("Working it out…")),
                       .secondary = {{say(Tr::tr("Cancel")), [this] { showMenu(*this); }}}});
}

void Workbench::followEdit()
{
    if (const Action action = m_afterEdit) {
        action();
    } else {
        resumeWork(*this);
    }
}

void Workbench::followDesk()
{
    eyebrow().setUserText(m_desk.name());
    m_undo->setEnabled(game().canUndo());
    m_redo->setEnabled(game().canRedo());
}

} // namespace wings
