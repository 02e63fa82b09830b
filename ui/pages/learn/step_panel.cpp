#include "ui/pages/learn/step_panel.h"

#include "text/tr.h"
#include "ui/board/board_widget.h"
#include "ui/panels/fork_view.h"
#include "ui/panels/notice.h"
#include "ui/panels/stage_bar.h"
#include "ui/panels/stage_player.h"
#include "ui/panels/step_frame.h"

#include <QKeyEvent>
#include <QStackedLayout>
#include <QTimer>

#include <array>
#include <utility>

namespace wings {
namespace {

using Input = course::Task::Input;

bool isEnterKey(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

/// What else can be done on the board just now.
Prose tipFor(const course::LessonRun& run)
{
    const course::Task* task = run.openTask();
    if (!task) {
        return run.view().wing ? say(Tr::tr("Click any candidate to ask why it stays or goes."))
                               : Prose();
    }
    if (!run.reply().text.isEmpty()) {
        return {};
    }
    if (task->input() == Input::Choices) {
        return say(Tr::tr("By keyboard: press Down or Tab to reach the answers."));
    }
    if (run.index() > 1) {
        return {};
    }
    return say(task->input() == Input::Cells
                   ? Tr::tr("By keyboard: move with the arrows, then press Enter.")
                   : Tr::tr("By keyboard: move with the arrows, then type the digit."));
}

} // namespace

StepPanel::StepPanel(const Appearance& appearance, BoardWidget& board)
    : m_appearance(appearance),
      m_board(board),
      m_views(new QStackedLayout(this)),
      m_work(new QWidget),
      m_counter(new ProseLabel(appearance, TextStyle::Caption)),
      m_showMe(new Button(appearance, ButtonStyle::Quiet, say(Tr::tr("Show me")))),
      m_scroll(new ScrollColumn),
      m_title(new ProseLabel(appearance, TextStyle::Heading)),
      m_openingText(new ProseLabel(appearance)),
      m_question(new ProseLabel(appearance, TextStyle::Subheading)),
      m_choiceGroup(new QWidget),
      m_choices(new QVBoxLayout(m_choiceGroup)),
      m_notice(new Notice(appearance)),
      m_closingText(new ProseLabel(appearance)),
      m_fork(new ForkView(appearance)),
      m_tip(new ProseLabel(appearance, TextStyle::Caption)),
      m_bar(new StageBar(appearance)),
      m_back(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Back")))),
      m_next(new Button(appearance, ButtonStyle::Primary))
{
    arrange();
    listen();
}

void StepPanel::arrange()
{
    QSizePolicy keepsRoom = m_showMe->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_showMe->setSizePolicy(keepsRoom);

    QVBoxLayout& body = m_scroll->column();
    body.setSpacing(12);
    body.addWidget(m_title);
    body.addWidget(m_openingText);
    body.addWidget(m_question);
    body.addWidget(m_choiceGroup);
    body.addWidget(m_notice);
    body.addWidget(m_closingText);
    body.addWidget(m_fork);
    body.addStretch(1);
    body.addWidget(m_tip);
    m_choices->setSpacing(metrics::gap);
    m_choices->setContentsMargins({});
    m_choiceGroup->setFocusPolicy(Qt::ClickFocus);

    StepFrame{m_counter, m_showMe, m_scroll, m_bar, m_back, m_next}.arrangeIn(*m_work);
    m_views->addWidget(m_work);
}

void StepPanel::listen()
{
    m_bar->setClickable(true);
    connect(m_bar, &StageBar::segmentClicked, this, &StepPanel::goTo);
    connect(m_back, &Button::clicked, this, [this] { goTo(run().index() - 1); });
    connect(m_next, &Button::clicked, this, &StepPanel::proceed);
    connect(m_showMe, &Button::clicked, this, &StepPanel::showAnswer);
    connect(&m_board, &BoardWidget::cellPicked, this, &StepPanel::pickCell);
    connect(&m_board, &BoardWidget::candidatePicked, this, &StepPanel::pickCandidate);
    connect(&m_board, &BoardWidget::digitTyped, this, [this] { m_isClickSpent = false; });
    connect(&m_board, &BoardWidget::cellDragged, this, [this](Cell /*from*/, Cell to) {
        if (takes(Input::Cells) && run().openTask()->staysOpen()) {
            m_board.setCurrentCell(to);
            play(course::Drag{to});
        }
    });
    m_board.installEventFilter(this);
    m_choiceGroup->installEventFilter(this);
}

void StepPanel::start(course::LessonRun run)
{
    m_run = std::move(run);
    goTo(m_run->index());
}

bool StepPanel::takes(Input input) const
{
    const course::Task* task = m_run && m_work->isVisible() ? run().openTask() : nullptr;
    return task != nullptr && task->input() == input;
}

void StepPanel::pickCell(Cell cell)
{
    m_isClickSpent = takes(Input::Cells);
    if (m_isClickSpent) {
        play(cell);
    }
}

void StepPanel::pickCandidate(Candidate candidate)
{
    const bool asks =
        m_run && m_work->isVisible() && run().openTask() == nullptr && run().view().wing;
    if (!m_isClickSpent && (asks || takes(Input::Candidates))) {
        play(candidate);
    }
}

void StepPanel::goTo(int index)
{
    m_run->goTo(index);
    present();
    if (const course::Task* task = run().openTask(); task && task->staysOpen()) {
        m_board.setCurrentCell(m_board.scene().roles.begin()->first);
    }
    if (run().step().makeTask && run().isStepDone()) {
        m_notice->offer(say(Tr::tr("Do this step again")), [this] { restartStep(); });
    }
    m_scroll->scrollToTop();
    focusNextAction();
    announce(
        *this,
        QStringList{m_title->plainText(), m_openingText->plainText(), m_question->plainText()}.join(
            '\n'));
    emit stepReached(run().index());
}

void StepPanel::restartStep()
{
    m_run->restartStep();
    goTo(run().index());
}

void StepPanel::proceed()
{
    if (!run().isStepDone()) {
        if (run().openTask()->canSubmit()) {
            play(course::Submit{});
        }
    } else if (run().index() + 1 < run().stepCount()) {
        goTo(run().index() + 1);
    } else {
        emit finished();
    }
}

void StepPanel::play(const course::Move& move)
{
    const bool wasDone = run().isStepDone();
    m_run->play(move);
    present();
    const QWidget* focused = window()->focusWidget();
    const bool lostFocus = focused == nullptr || !focused->isVisible() || !focused->isEnabled() ||
                           (focused != &m_board && !m_scroll->isAncestorOf(focused));
    if (lostFocus || wasDone != run().isStepDone()) {
        focusNextAction();
    }
}

void StepPanel::showAnswer()
{
    m_run->showAnswer();
    present();
    focusNextAction();
}

void StepPanel::explain()
{
    if (!m_player) {
        m_player = new StagePlayer(m_appearance, m_board);
        m_views->addWidget(m_player);
        for (const auto signal : {&StagePlayer::finished, &StagePlayer::closed}) {
            connect(m_player, signal, this, [this] { play(course::Resume{}); });
        }
    }
    m_views->setCurrentWidget(m_player);
    m_player->play({.stages = run().reply().stages,
                    .finishLabel = say(Tr::tr("Try again")),
                    .closeLabel = say(Tr::tr("Close"))});
}

void StepPanel::present()
{
    const course::Step& step = run().step();
    const bool isAnswered = step.makeTask && run().isStepDone();
    m_views->setCurrentWidget(m_work);
    m_title->setProse(step.title);
    m_openingText->setProse(isAnswered ? Prose() : step.opening.text);
    m_question->setProse(isAnswered ? Prose() : step.question);
    m_closingText->setProse(run().closingText());
    m_fork->setFork(run().view().fork);
    m_tip->setProse(tipFor(run()));
    showBoard();
    showChoices();
    showReply();
    showControls();
}

void StepPanel::showBoard()
{
    const course::Task* task = run().openTask();
    auto target =
        run().view().wing ? BoardWidget::Target::Candidates : BoardWidget::Target::Nothing;
    if (task) {
        constexpr std::array targets{BoardWidget::Target::Nothing, BoardWidget::Target::Cells,
                                     BoardWidget::Target::Candidates};
        target = targets[static_cast<int>(task->input())];
    }
    m_board.setTarget(target);
    // Where cells are moved about, the cursor shows which one is held.
    const bool movesCells = task != nullptr && task->staysOpen();
    m_board.setKeepsCursor(movesCells);
    Scene scene = run().scene();
    // The tint would compete with a kill zone or a case that is being shown.
    m_board.setShowsSight(!movesCells && scene.zone.empty() && scene.arrows.empty());
    m_board.playScene(std::move(scene));
}

void StepPanel::showReply()
{
    constexpr std::array moods{Notice::Mood::Neutral, Notice::Mood::Good, Notice::Mood::Bad};
    const course::Reply& reply = run().reply();
    if (reply.text.isEmpty()) {
        m_notice->dismiss();
        return;
    }
    const bool isWrong = reply.mood == course::Reply::Mood::Wrong;
    m_notice->tell(moods[static_cast<int>(reply.mood)],
                   isWrong ? say(Tr::tr("Not quite")) : Prose(), reply.text);
    if (!reply.stages.empty()) {
        m_notice->offer(say(Tr::tr("See why")), [this] { explain(); });
    }
    // The notice has its place only once the layout has run.
    QTimer::singleShot(0, this, [this] {
        if (run().isStepDone()) {
            m_scroll->scrollToTop();
        } else if (m_notice->isVisible()) {
            m_scroll->ensureWidgetVisible(m_notice, 0, 0);
        }
    });
}

void StepPanel::showChoices()
{
    const course::Task* task = run().openTask();
    const std::vector<Prose> labels = task ? task->choices() : std::vector<Prose>();
    m_choiceGroup->setVisible(!labels.empty());
    m_choiceGroup->setAccessibleName(m_question->plainText());
    // Buttons that stay the same are kept, and so is the focus on them.
    if (std::exchange(m_choiceLabels, labels) == labels) {
        return;
    }
    clearLayout(*m_choices);
    for (int index = 0; index < std::ssize(labels); ++index) {
        auto* button = new Button(m_appearance, ButtonStyle::Row, labels[index]);
        connect(button, &Button::clicked, this, [this, index] { play(course::Choice{index}); });
        m_choices->addWidget(button);
        button->show();
        setTabOrder(index == 0 ? m_choiceGroup : m_choices->itemAt(index - 1)->widget(), button);
    }
}

void StepPanel::showControls()
{
    std::vector<StageBar::Segment> segments;
    for (const course::Step& step : run().lesson().steps) {
        const bool isReached = std::ssize(segments) <= run().index();
        segments.push_back(
            {isReached ? StageBar::State::Reached : StageBar::State::Ahead, step.title});
    }
    m_bar->setSegments(std::move(segments));
    m_counter->setProse(
        Prose(Tr::tr("Step %1 of %2").arg(run().index() + 1).arg(run().stepCount())));

    const bool isDone = run().isStepDone();
    const bool isLast = run().index() + 1 == run().stepCount();
    QString label = Tr::tr("Next");
    if (!isDone && run().openTask()->needsSubmit()) {
        label = Tr::tr("Check");
    } else if (isLast) {
        label =
            run().lesson().outline.check.empty() ? Tr::tr("Finish") : Tr::tr("Next: a short check");
    }
    m_next->setLabel(say(label));
    m_next->setEnabled(isDone || run().openTask()->canSubmit());
    m_back->setEnabled(run().index() > 0);
    m_showMe->setVisible(!isDone);
}

void StepPanel::focusNextAction()
{
    QWidget* target = m_next;
    if (!run().isStepDone()) {
        const bool chooses = run().openTask()->input() == Input::Choices;
        target = chooses ? m_choiceGroup : &m_board;
    }
    target->setFocus();
}

bool StepPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !m_run || !m_work->isVisible()) {
        return false;
    }
    const auto& key = dynamic_cast<const QKeyEvent&>(*event);
    if (watched == m_choiceGroup) {
        return key.key() == Qt::Key_Down && m_choiceGroup->hasFocus() && focusNextChild();
    }
    const bool picksCell = takes(Input::Cells) && !key.modifiers().testFlag(Qt::ControlModifier);
    if (!isEnterKey(key) || picksCell) {
        return false;
    }
    proceed();
    return true;
}

} // namespace wings
