#include "ui/pages/game/game_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/pages/game/advice_panel.h"
#include "ui/pages/game/board_editor.h"
#include "ui/pages/game/play_timer.h"
#include "ui/pages/library/library_model.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/notice.h"
#include "ui/panels/steps/exercise_panel.h"
#include "ui/panels/steps/stage_player.h"

#include <QApplication>
#include <QKeyEvent>

namespace wings {
namespace {

Prose progressOf(const Game& game)
{
    if (game.isDiagram()) {
        return say(Tr::tr("Diagram"));
    }
    const int left = game.position().emptyCells().size();
    return say(left == 0 ? Tr::tr("Not quite solved") : Tr::tr("%n cell(s) to go", nullptr, left));
}

} // namespace

GameScreen::GameScreen(const Context& context)
    : BoardScreen(context.appearance),
      m_appearance(context.appearance),
      m_settings(context.settings),
      m_coach([this](std::function<Action()> work) {
          m_task.run(std::move(work), [](const Action& use) { use(); });
      }),
      m_saved(context.store, m_coach, [this] { return played(); }),
      m_advice(new AdvicePanel(m_appearance)),
      m_editor(new BoardEditor(context, board(), m_coach)),
      m_player(new StagePlayer(m_appearance, board())),
      m_exercise(new ExercisePanel(m_appearance, board())),
      m_timer(new PlayTimer(m_appearance, context.settings,
                            [&store = context.store] { return store.now(); })),
      m_undo(addHeaderButton(Tr::tr("Undo"), [this] { undo(); })),
      m_redo(addHeaderButton(Tr::tr("Redo"), [this] { redo(); }))
{
    tools().insertWidget(0, m_timer);
    addHeaderButton(Tr::tr("All puzzles"), [this] { emit m_coach.libraryWanted(); });
    panel().addWidget(m_advice, 1);
    panel().addWidget(m_editor);
    panel().addWidget(m_player, 1);
    panel().addWidget(m_exercise, 1);
    setFocusProxy(&board());

    connect(m_timer, &PlayTimer::paused, &m_saved, &OpenGame::save);
    connect(&m_saved, &OpenGame::opening, this, [this](PlayTime played) {
        m_timer->resume(played);
        board().setFocus();
    });
    connect(&m_saved, &OpenGame::opened, this, [this] {
        m_editor->begin(m_saved.id());
        const CellSet empty = game().position().emptyCells();
        board().setCurrentCell((empty.empty() ? allCells : empty).first());
        followGame();
    });
    connect(&m_saved, &OpenGame::changed, this, [this](bool hasJustBeenSolved) {
        followGame();
        if (hasJustBeenSolved) {
            emit solved();
        }
    });
    connect(&m_coach, &Coach::adviceChanged, this, &GameScreen::showAdvice);
    connect(m_editor, &BoardEditor::edited, &m_coach, &Coach::followEdit);
    connect(&m_task, &BackgroundTask::becameSlow, this, &GameScreen::showWaiting);
    connect(m_advice, &AdvicePanel::stepChosen, this, [this](int index) {
        m_coach.choose(index);
        board().setScene(m_coach.scene());
    });
    // Each is copied first, since it replaces the advice that holds it.
    const auto finish = [this] { Action(m_coach.advice().primary.value().action)(); };
    const auto close = [this] { Action(m_coach.advice().close)(); };
    connect(m_player, &StagePlayer::finished, this, finish);
    connect(m_player, &StagePlayer::closed, this, close);
    connect(m_player, &StagePlayer::stageChanged, this, [this](int index) {
        if (QLayoutItem* introduction = m_player->extras().itemAt(0)) {
            introduction->widget()->setVisible(index == 0);
        }
    });
    connect(m_exercise, &ExercisePanel::finished, this, finish);
    connect(m_exercise, &ExercisePanel::wentBack, this, close);
    addShortcut(ActionId::JudgeCells, *m_exercise, [this] { m_exercise->submit(); });
}

void GameScreen::undo()
{
    m_coach.change(&Game::undo);
    m_coach.followEdit();
}

void GameScreen::redo()
{
    m_coach.change(&Game::redo);
    m_coach.followEdit();
}

PlayTime GameScreen::played() const
{
    return m_timer->played();
}

void GameScreen::followGame()
{
    const GameMoves moves = m_coach.moves();
    m_timer->setVisible(!game().isDiagram());
    m_timer->followGame(moves[startOfLastGame(moves)].time.value_or(PlayTime()), game().isSolved());
    caption().setUserText(withoutSpoilers(m_saved.name(), m_settings));
    m_undo->setEnabled(game().canUndo());
    m_redo->setEnabled(game().canRedo());
    emit changed();
}

void GameScreen::cellPicked(Cell cell)
{
    if (const std::optional<Digit> value = game().position().valueAt(cell)) {
        candidatePicked({cell, *value});
    }
}

void GameScreen::candidatePicked(Candidate candidate)
{
    // A copy, since it replaces the advice that holds it.
    if (const auto pick = m_coach.advice().pick) {
        pick(candidate);
    }
}

void GameScreen::showPanel(const QWidget* shown)
{
    for (QWidget* each : std::initializer_list<QWidget*>{m_advice, m_player, m_exercise}) {
        each->setVisible(each == shown);
    }
}

void GameScreen::showAdvice()
{
    const Advice& advice = m_coach.advice();
    // Whoever is writing on the board or the pad keeps the focus there.
    const bool isOnPad = advice.isEditable() && m_editor->isAncestorOf(QApplication::focusWidget());
    const bool goesOnPicking = advice.pick && (!advice.field || !advice.field->text.isEmpty());
    const bool isWriting =
        isOnPad || ((advice.isEditable() || goesOnPicking) && board().hasFocus());
    // A task may end after the learner has gone to another page.
    if (!isOnPad && isVisible()) {
        board().setFocus();
    }
    m_task.drop();
    title().setProse(advice.isEditable() ? progressOf(game()) : advice.title);
    m_editor->setVisible(advice.isEditable());
    board().setBlankCells(game().isDiagram() ? game().blankCells() : CellSet());
    if (advice.exercise) {
        // The aids by which the learner came to their idea stay on. A search brings its own.
        if (!advice.exercise->aids().sorting && advice.exercise->history().empty()) {
            advice.exercise->setAids(m_editor->aids());
        }
        showPanel(m_exercise);
        m_exercise->ask(advice.exercise, {.counter = say(Tr::tr("On your puzzle")),
                                          .backLabel = say(Tr::tr("Close")),
                                          .nextLabel = advice.primary->label});
        return;
    }
    if (!advice.stages.empty()) {
        showStages(advice);
        return;
    }
    showPanel(m_advice);
    m_advice->present(advice);
    if (advice.isEditable()) {
        m_editor->edit(m_coach.scene());
    } else {
        using enum BoardSwitches::Target;
        board().setTool(*this, {.target = advice.pick ? Candidates : Nothing, .showsSight = true});
        board().setScene(m_coach.scene());
    }
    const bool isMenu = advice.isEditable() && !advice.close;
    if (!isWriting && !isMenu && isVisible() && m_advice->focusTarget()) {
        m_advice->focusTarget()->setFocus();
    }
    if (!isMenu && !advice.remark) {
        announce(*this, m_appearance.plain(advice.text));
    }
}

void GameScreen::showStages(const Advice& advice)
{
    showPanel(m_player);
    clearLayout(m_player->extras());
    m_player->play({advice.stages, advice.wing, advice.primary->label, say(Tr::tr("Close"))});

    auto* introduction = new QWidget;
    auto* column = new QVBoxLayout(introduction);
    column->setContentsMargins({});
    column->addWidget(new ProseLabel(m_appearance, TextStyle::Body, advice.text));
    auto* row = new FlowLayout;
    column->addLayout(row);
    for (const Offer& offer : advice.rows) {
        auto* button = new Button(m_appearance, ButtonStyle::Compact, offer.label);
        row->addWidget(button);
        connect(button, &Button::clicked, this, offer.action);
    }
    m_player->extras().addWidget(introduction);
    introduction->show();
}

void GameScreen::showWaiting()
{
    // Not advice of the coach's, since that would drop the task.
    if (isVisible()) {
        board().setFocus();
    }
    if (m_advice->isHidden()) {
        board().clearTool();
    }
    showPanel(m_advice);
    m_advice->present({.heading = say(Tr::tr("Working it out…")),
                       .secondary = {{say(Tr::tr("Cancel")), [this] { m_coach.showMenu(); }}}});
}

// Escape clears a selection or a highlight before it closes an answer, and Ctrl with a digit
// writes a mark where it would turn the page.
bool GameScreen::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isForEditor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return BoardScreen::event(event);
}

// While the board can be edited, its digits and the menu's keys work from anywhere.
void GameScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_exercise->isVisible() && triggers(*event, ActionId::CloseAnswer)) {
        m_coach.showMenu();
    } else if (m_editor->isHidden()) {
        event->ignore();
    } else if (digitOfKey(*event)) {
        board().setFocus();
        QCoreApplication::sendEvent(&board(), event);
    } else if (isForEditor(*event)) {
        m_editor->clearSelection();
    } else {
        const bool isLetter =
            !event->modifiers() && event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z;
        event->setAccepted(isLetter && m_coach.askByKey(static_cast<char>(event->key())));
    }
}

bool GameScreen::isForEditor(const QKeyEvent& press) const
{
    const bool clears = triggers(press, ActionId::ClearSelection) && m_editor->hasAnythingToClear();
    return m_editor->isVisible() && (clears || digitOfKey(press));
}

} // namespace wings
