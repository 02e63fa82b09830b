#include "ui/pages/puzzles/workbench.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/board/digit_keys.h"
#include "ui/pages/library/hidden_tags.h"
#include "ui/pages/puzzles/advice_panel.h"
#include "ui/pages/puzzles/board_editor.h"
#include "ui/pages/puzzles/play_timer.h"
#include "ui/pages/puzzles/tool_button.h"
#include "ui/panels/exercise_panel.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/notice.h"
#include "ui/panels/stage_player.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>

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

Workbench::Workbench(const Context& context)
    : BoardScreen(context.appearance),
      m_appearance(context.appearance),
      m_settings(context.settings),
      m_library(context.store.library()),
      m_games(context.store.games()),
      m_coach([this](std::function<Action()> work) {
          m_task.run(std::move(work), [](const Action& use) { use(); });
      }),
      m_advice(new AdvicePanel(m_appearance)),
      m_editor(new BoardEditor(context, board(), m_coach)),
      m_player(new StagePlayer(m_appearance, board())),
      m_exercise(new ExercisePanel(m_appearance, board())),
      m_timer(new PlayTimer(m_appearance, context.settings,
                            [&store = context.store] { return store.now(); })),
      m_undo(addTool(*this, m_appearance, Tr::tr("Undo"), [this] { undo(); })),
      m_redo(addTool(*this, m_appearance, Tr::tr("Redo"), [this] { redo(); }))
{
    tools().insertWidget(0, m_timer);
    addTool(*this, m_appearance, Tr::tr("All puzzles"), [this] { emit m_coach.libraryWanted(); });
    panel().addWidget(m_advice, 1);
    panel().addWidget(m_editor);
    panel().addWidget(m_player, 1);
    panel().addWidget(m_exercise, 1);
    setFocusProxy(&board());

    connect(m_timer, &PlayTimer::paused, this, &Workbench::saveLog);
    connect(&m_coach, &Coach::adviceChanged, this, [this] {
        if (m_coach.moves().back().isHelp()) {
            saveLog();
        }
    });
    connect(&m_coach, &Coach::adviceChanged, this, &Workbench::showAdvice);
    connect(&m_coach, &Coach::gameChanged, this, [this] {
        const bool wasSolved = !m_logged.moves.empty() && solves(m_logged.moves.back());
        m_library.save(m_saved, game().history(), game().cursor());
        saveLog();
        followGame();
        if (game().isSolved() && !wasSolved) {
            emit solved();
        }
    });
    connect(m_editor, &BoardEditor::edited, &m_coach, &Coach::followEdit);
    connect(&m_task, &BackgroundTask::becameSlow, this, &Workbench::showWaiting);
    connect(m_advice, &AdvicePanel::stepChosen, this, [this](int index) {
        m_coach.choose(index);
        board().setScene(m_coach.scene());
    });
    // Each is copied first, since it replaces the advice that holds it.
    const auto finish = [this] { Action(m_coach.advice().primary.value().action)(); };
    const auto close = [this] { Action(m_coach.advice().close)(); };
    const auto pick = [this](Candidate candidate) {
        if (const auto action = m_coach.advice().pick) {
            action(candidate);
        }
    };
    // Queued, so that the pick does not also reach the panel or the pad that it brings up.
    connect(&board(), &BoardWidget::candidatePicked, this, pick, Qt::QueuedConnection);
    connect(
        &board(), &BoardWidget::cellPicked, this,
        [this, pick](Cell cell) {
            if (const std::optional<Digit> value = game().position().valueAt(cell)) {
                pick({cell, *value});
            }
        },
        Qt::QueuedConnection);
    connect(m_player, &StagePlayer::finished, this, finish);
    connect(m_player, &StagePlayer::closed, this, close);
    connect(m_player, &StagePlayer::stageChanged, this, [this](int index) {
        if (QLayoutItem* introduction = m_player->extras().itemAt(0)) {
            introduction->widget()->setVisible(index == 0);
        }
    });
    connect(m_exercise, &ExercisePanel::finished, this, finish);
    connect(m_exercise, &ExercisePanel::wentBack, this, close);
    connect(new QShortcut(Qt::Key_J, m_exercise), &QShortcut::activated, m_exercise,
            &ExercisePanel::submit);
}

void Workbench::open(SavedPuzzle puzzle)
{
    saveLog();
    m_saved = std::move(puzzle);
    m_logged = m_games.load(m_saved.id);
    m_timer->resume(m_logged.played);

    board().setFocus();
    m_coach.open(Game(m_saved.history, m_saved.cursor, deal() ? deal()->wing : std::nullopt),
                 MoveLog(m_logged.moves, [this] { return played(); }));
    m_editor->begin(m_saved.id);
    const CellSet empty = game().position().emptyCells();
    board().setCurrentCell((empty.empty() ? allCells : empty).first());
    followGame();
}

void Workbench::undo()
{
    m_coach.change(&Game::undo);
    m_coach.followEdit();
}

void Workbench::redo()
{
    m_coach.change(&Game::redo);
    m_coach.followEdit();
}

PlayTime Workbench::played() const
{
    return m_timer->played();
}

void Workbench::saveLog()
{
    if (!m_coach.moves().empty()) {
        m_games.save(m_logged, m_saved, m_coach.moves(), played());
    }
}

void Workbench::followGame()
{
    const GameMoves moves = m_coach.moves();
    m_timer->setVisible(!game().isDiagram());
    m_timer->followGame(moves[startOfLastGame(moves)].time.value_or(PlayTime()), game().isSolved());
    eyebrow().setUserText(withoutSpoilers(m_saved.name, m_settings));
    m_undo->setEnabled(game().canUndo());
    m_redo->setEnabled(game().canRedo());
    emit changed();
}

void Workbench::showPanel(const QWidget* shown)
{
    for (QWidget* each : std::initializer_list<QWidget*>{m_advice, m_player, m_exercise}) {
        each->setVisible(each == shown);
    }
}

void Workbench::showAdvice()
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
    board().setKeepsCursor(advice.isEditable());
    board().setShowsSight(true);
    board().setBlankCells(game().isDiagram() ? game().blankCells() : CellSet());
    if (advice.exercise) {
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
        board().setTarget(advice.pick ? BoardWidget::Target::Candidates
                                      : BoardWidget::Target::Nothing);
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

void Workbench::showStages(const Advice& advice)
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

void Workbench::showWaiting()
{
    // Not advice of the coach's, since that would drop the task.
    if (isVisible()) {
        board().setFocus();
    }
    showPanel(m_advice);
    m_advice->present({.heading = say(Tr::tr("Working it out…")),
                       .secondary = {{say(Tr::tr("Cancel")), [this] { m_coach.showMenu(); }}}});
}

// Escape clears a selection or a highlight before it closes an answer, and Ctrl with a digit
// writes a mark where it would turn the page.
bool Workbench::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isForEditor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return BoardScreen::event(event);
}

// While the board can be edited, its digits and the menu's keys work from anywhere.
void Workbench::keyPressEvent(QKeyEvent* event)
{
    if (m_exercise->isVisible() && event->key() == Qt::Key_Escape) {
        m_coach.showMenu();
    } else if (m_editor->isHidden()) {
        event->ignore();
    } else if (digitOfKey(*event)) {
        board().setFocus();
        QCoreApplication::sendEvent(&board(), event);
    } else if (isForEditor(*event)) {
        m_editor->letGo();
    } else {
        const bool isLetter =
            !event->modifiers() && event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z;
        event->setAccepted(isLetter && m_coach.askByKey(static_cast<char>(event->key())));
    }
}

bool Workbench::isForEditor(const QKeyEvent& press) const
{
    return press.key() == Qt::Key_Escape ? m_editor->holdsAnything()
                                         : m_editor->isVisible() && digitOfKey(press);
}

} // namespace wings
