#include "ui/panels/steps/exercise_panel.h"

#include "text/tr.h"
#include "tutor/exercise/exercise.h"
#include "ui/board/board_widget.h"
#include "ui/keys/actions.h"
#include "ui/panels/controls.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"
#include "ui/panels/steps/case_switch.h"
#include "ui/panels/steps/fork_view.h"
#include "ui/panels/steps/option_group.h"
#include "ui/panels/steps/stage_player.h"
#include "ui/panels/steps/step_frame.h"

#include <QKeyEvent>
#include <QStackedLayout>
#include <QTimer>

#include <cassert>

namespace wings {

ExercisePanel::ExercisePanel(const Appearance& appearance, BoardWidget& board)
    : m_appearance(appearance),
      m_board(board),
      m_views(new QStackedLayout(this)),
      m_counter(new ProseLabel(appearance, TextStyle::Caption)),
      m_hint(new Button(appearance, ButtonStyle::Quiet)),
      m_credit(new Notice(appearance)),
      m_title(new ProseLabel(appearance, TextStyle::Heading)),
      m_text(new ProseLabel(appearance)),
      m_question(new ProseLabel(appearance, TextStyle::Subheading)),
      m_options(new OptionGroup(appearance)),
      m_answer(new ProseLabel(appearance, TextStyle::Subheading)),
      m_notice(new Notice(appearance)),
      m_closingText(new ProseLabel(appearance)),
      m_fork(new ForkView(board)),
      m_tip(new ProseLabel(appearance, TextStyle::Caption)),
      m_otherWay(new Button(appearance, ButtonStyle::Secondary)),
      m_why(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("See why")))),
      m_bar(new StageBar(appearance)),
      m_back(new Button(appearance, ButtonStyle::Secondary)),
      m_next(new Button(appearance, ButtonStyle::Primary))
{
    arrange();
    listen();
}

void ExercisePanel::arrange()
{
    QSizePolicy keepsRoom = m_hint->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_hint->setSizePolicy(keepsRoom);
    m_hint->setToolTip(
        Tr::tr("Key: %1. An answer after a hint earns less.").arg(keyNames(ActionId::TakeHint)));

    QVBoxLayout& body = m_scroll->column();
    body.setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{
             m_credit, m_title, m_text, m_question, m_options, m_answer, m_notice, m_closingText,
             new CaseSwitch(m_board), m_fork}) {
        body.addWidget(part);
    }
    body.addStretch(1);
    body.addWidget(m_tip);

    auto* afterFeedback = new QHBoxLayout;
    afterFeedback->addWidget(m_otherWay, 1);
    afterFeedback->addWidget(m_why, 1);
    StepFrame{m_counter, m_hint, m_scroll, m_bar, m_back, m_next, afterFeedback}.arrangeIn(*m_work);
    m_views->addWidget(m_work);
}

void ExercisePanel::listen()
{
    connect(m_hint, &Button::clicked, this, &ExercisePanel::takeHint);
    connect(m_otherWay, &Button::clicked, this, [this] {
        if (exercise().isMissed()) {
            finish();
        } else {
            play(Resume{});
        }
    });
    connect(m_why, &Button::clicked, this, [this] {
        // The first stage is the verdict, which the learner has just read.
        const Feedback feedback = exercise().reply().feedback.value();
        explain({feedback.stages.begin() + 1, feedback.stages.end()}, feedback.wing);
    });
    connect(m_options, &OptionGroup::chosen, this, [this](int index) { play(Choice{index}); });
    connect(m_back, &Button::clicked, this, &ExercisePanel::wentBack);
    connect(m_next, &Button::clicked, this, &ExercisePanel::proceed);

    // These would take Enter and the page keys for themselves.
    for (QWidget* watched : std::initializer_list<QWidget*>{m_scroll, m_hint, m_back, m_next}) {
        watched->installEventFilter(this);
    }
}

void ExercisePanel::ask(std::shared_ptr<Exercise> exercise, Frame frame)
{
    assert(exercise);
    m_exercise = std::move(exercise);
    m_frame = std::move(frame);
    m_hasJustChecked = false;
    present();
    if (const Task* task = m_exercise->openTask(); task && task->movesCells()) {
        m_board.setCurrentCell(m_board.scene().roles.begin()->first);
    }
    m_scroll->scrollToTop();
    focusNextAction();
    announce(
        *this,
        QStringList{m_title->plainText(), m_text->plainText(), m_question->plainText()}.join('\n'));
}

void ExercisePanel::setFrame(Frame frame)
{
    m_frame = std::move(frame);
    showButtons();
}

bool ExercisePanel::isAsking() const
{
    return m_exercise && m_views->currentWidget() == m_work;
}

bool ExercisePanel::takes(Task::Input input) const
{
    const Task* task = isAsking() ? exercise().openTask() : nullptr;
    return task != nullptr && task->input() == input;
}

void ExercisePanel::play(const Move& move)
{
    if (!isAsking()) {
        return;
    }
    const bool wasDone = exercise().isDone();
    const int optionCount = m_options->count();
    const QString said = m_text->plainText() + m_answer->plainText();
    const std::optional<Verdict> verdict = m_exercise->play(move);
    if (verdict) {
        emit judged(*verdict);
    }
    m_hasJustChecked = std::holds_alternative<Submit>(move);
    present();

    const QWidget* focused = window()->focusWidget();
    const bool keepsFocus = focused != nullptr && focused->isVisible() &&
                            (focused == &m_board || m_scroll->isAncestorOf(focused));
    if (!keepsFocus || verdict || m_hasJustChecked || wasDone != exercise().isDone()) {
        focusNextAction();
    } else if (std::holds_alternative<Choice>(move) && m_options->count() > optionCount) {
        m_options->focusOption(optionCount);
    } else if (takes(Task::Input::Cells)) {
        m_board.setFocus();
    }
    if (m_notice->isHidden() && said != m_text->plainText() + m_answer->plainText()) {
        announce(*this, verdict ? m_text->plainText() : m_answer->plainText());
    }
    if (!wasDone && exercise().isDone()) {
        emit done();
    }
}

void ExercisePanel::proceed()
{
    if (exercise().isDone()) {
        finish();
    } else {
        play(exercise().isMissed() ? Move(Resume{}) : Submit{});
    }
}

void ExercisePanel::finish()
{
    m_board.clearTool();
    emit finished();
}

void ExercisePanel::takeHint()
{
    if (Stages argument = m_exercise->takeHint(); !argument.empty()) {
        explain(std::move(argument), std::nullopt);
    } else {
        present();
        focusNextAction();
    }
}

void ExercisePanel::explain(Stages stages, const std::optional<Deduction>& wing)
{
    if (!m_player) {
        m_player = new StagePlayer(m_appearance, m_board);
        m_views->addWidget(m_player);
        for (const auto signal : {&StagePlayer::finished, &StagePlayer::closed}) {
            connect(m_player, signal, this, [this] {
                present();
                focusNextAction();
            });
        }
    }
    m_views->setCurrentWidget(m_player);
    m_player->play(
        {std::move(stages), wing, say(Tr::tr("Back to the question")), say(Tr::tr("Close"))});
}

void ExercisePanel::present()
{
    const Problem& problem = exercise().problem();
    m_views->setCurrentWidget(m_work);
    if (const Prose credit = exercise().credit(); credit.isEmpty()) {
        m_credit->dismiss();
    } else if (m_credit->isHidden() || m_credit->plainText() != m_appearance.plain(credit)) {
        m_credit->tell(Mood::Good, credit, {});
    }
    m_title->setProse(exercise().title());
    m_text->setProse(exercise().text());
    m_question->setProse(problem.question);
    m_closingText->setProse(exercise().closingText());
    m_fork->setFork(exercise().view().fork);
    m_tip->setProse(exercise().tip(keyNames(ActionId::CheckAnswer)));
    showBoard();
    showOptions();
    showReply();
    showButtons();
}

void ExercisePanel::showBoard()
{
    using enum BoardSwitches::Target;
    const Task* task = exercise().openTask();
    const bool movesCells = task != nullptr && task->movesCells();
    Scene scene = exercise().scene();
    const bool offersAids = task != nullptr && exercise().problem().offersAids;
    // Unasked, the tint would compete with a kill zone or a case that is being shown.
    const bool hasRoom = offersAids || (task != nullptr && task->needsSubmit()) ||
                         (scene.zone.empty() && scene.arrows.empty());
    BoardSwitches switches{.target = exercise().view().wing ? Candidates : Nothing,
                           .showsSight = exercise().aids().sight && hasRoom && !movesCells,
                           .keepsCursor = movesCells,
                           .digitsMeant = exercise().digitsMeant(),
                           .aids = offersAids ? std::optional(exercise().aids()) : std::nullopt,
                           .canSort = offersAids && task->canSort()};
    if (task) {
        switches.target =
            std::array{Nothing, Cells, Candidates}.at(static_cast<std::size_t>(task->input()));
    }
    m_board.setTool(*this, switches);
    m_board.playScene(std::move(scene));
}

void ExercisePanel::showReply()
{
    const Reply reply = exercise().reply();
    if (reply.text.isEmpty()) {
        m_notice->dismiss();
        return;
    }
    Prose title = reply.title;
    if (title.isEmpty() && (reply.mood == Mood::Bad || reply.feedback)) {
        title = say(reply.mood == Mood::Bad ? Tr::tr("Not quite") : Tr::tr("Correct"));
    }
    m_notice->tell(reply.mood, title, reply.text);
    // The notice has its place only once the layout has run.
    QTimer::singleShot(0, this, [this] {
        if (exercise().isDone()) {
            m_scroll->scrollToTop();
        } else if (m_notice->isVisible()) {
            m_scroll->ensureWidgetVisible(m_notice, 0, 0);
        }
    });
}

void ExercisePanel::showOptions()
{
    const Task* task = exercise().reply().feedback ? nullptr : exercise().openTask();
    m_options->setOptions(task != nullptr ? task->options() : std::vector<Option>());
    m_options->setAccessibleName(m_title->plainText() + '\n' + m_question->plainText());
    m_answer->setProse(exercise().answerText());
}

void ExercisePanel::showButtons()
{
    const Task* task = exercise().openTask();
    const std::optional<Feedback> feedback = exercise().reply().feedback;
    const bool isMissed = exercise().isMissed();
    const bool isDone = exercise().isDone();

    m_counter->setProse(m_frame.counter);
    m_bar->setSegments(m_frame.segments);
    m_bar->setVisible(!m_frame.segments.empty());
    m_back->setLabel(m_frame.backLabel);
    m_back->setVisible(!m_frame.backLabel.isEmpty());
    m_back->setEnabled(m_frame.canGoBack);
    m_hint->setLabel(say(exercise().hintsLeft() > 0 ? Tr::tr("Hint") : Tr::tr("Show me")));
    m_hint->setVisible(exercise().canHint());
    m_otherWay->setLabel(isMissed ? m_frame.nextLabel : say(Tr::tr("Change my pick")));
    m_otherWay->setVisible(isMissed ? m_frame.goesOnAfterAMiss : feedback && isDone && task);
    m_why->setVisible(feedback && feedback->stages.size() > 1);
    if (isMissed) {
        m_next->setLabel(say(Tr::tr("Try again")));
    } else {
        m_next->setLabel(!isDone && task->needsSubmit() ? say(Tr::tr("Check")) : m_frame.nextLabel);
    }
    m_next->setEnabled(isDone || isMissed || task->canSubmit());
    // With no counter, there is no sign of steps to come that it would stand for.
    m_next->setVisible(m_next->isEnabled() || !m_frame.counter.isEmpty());
}

void ExercisePanel::focusNextAction()
{
    if (exercise().isDone() || exercise().isMissed()) {
        m_next->setFocus();
    } else if (takes(Task::Input::Choices)) {
        m_options->setFocus();
    } else {
        m_board.setFocus();
    }
}

bool ExercisePanel::answerKey(const QKeyEvent& press)
{
    const ActionId action = isAsking() ? actionFor(KeyScope::Question, press) : ActionId::None;
    if (action == ActionId::TakeHint && exercise().canHint()) {
        takeHint();
    } else if (action == ActionId::CheckAnswer) {
        m_next->click();
    } else if (action == ActionId::HintOrGoOn) {
        // A presenter's clicker has no way to answer, so it shows the answer and then goes on.
        (exercise().canHint() && !m_next->isEnabled() ? m_hint : m_next)->click();
    } else if (action == ActionId::GoBack && m_back->isVisible()) {
        m_back->click();
    } else {
        return false;
    }
    return true;
}

bool ExercisePanel::keyPressed(const QKeyEvent& press)
{
    // Where Enter would pick no cell, it presses the main button.
    if (triggers(press, ActionId::PressButton) && !takes(Task::Input::Cells)) {
        m_next->click();
        return true;
    }
    return answerKey(press);
}

void ExercisePanel::digitTyped(Candidate typed, const QKeyEvent& press)
{
    if (!(press.modifiers() & ~Qt::KeypadModifier)) {
        play(typed);
    }
}

void ExercisePanel::cellDragged(Cell /*from*/, Cell to)
{
    if (takes(Task::Input::Cells) && exercise().openTask()->movesCells()) {
        m_board.setCurrentCell(to);
        play(Drag{to});
    }
}

void ExercisePanel::aidsSwitched(const Aids& aids)
{
    m_exercise->setAids(aids);
    present();
}

bool ExercisePanel::eventFilter(QObject* watched, QEvent* event)
{
    // The way on appears where Check was, so a double click on Check would skip the verdict.
    if (watched == m_next && event->type() == QEvent::MouseButtonDblClick) {
        return m_hasJustChecked;
    }
    return event->type() == QEvent::KeyPress && answerKey(dynamic_cast<QKeyEvent&>(*event));
}

void ExercisePanel::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(answerKey(*event));
}

} // namespace wings
