#include "ui/pages/practice/question_panel.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/board/board_widget.h"
#include "ui/pages/practice/call_chooser.h"
#include "ui/panels/notice.h"
#include "ui/panels/stage_player.h"

#include <QKeyEvent>
#include <QStackedLayout>
#include <QTimer>

namespace wings {
namespace {

BoardWidget::Target targetFor(Exercise::Input input)
{
    switch (input) {
    case Exercise::Input::Candidates:
        return BoardWidget::Target::Candidates;
    case Exercise::Input::Cells:
        return BoardWidget::Target::Cells;
    case Exercise::Input::Call:
        break;
    }
    return BoardWidget::Target::Nothing;
}

} // namespace

QuestionPanel::QuestionPanel(const Appearance& appearance, Store& store, BoardWidget& board,
                             AttemptSource source)
    : m_store(store),
      m_board(board),
      m_source(source),
      m_views(new QStackedLayout(this)),
      m_work(new QWidget),
      m_player(new StagePlayer(appearance, board)),
      m_scroll(new ScrollColumn),
      m_title(new ProseLabel(appearance, TextStyle::Heading)),
      m_text(new ProseLabel(appearance)),
      m_calls(new CallChooser(appearance)),
      m_howTo(new ProseLabel(appearance, TextStyle::Muted)),
      m_answer(new ProseLabel(appearance, TextStyle::Subheading)),
      m_notice(new Notice(appearance)),
      m_hint(new Button(appearance, ButtonStyle::Secondary)),
      m_check(new Button(appearance, ButtonStyle::Primary, say(Tr::tr("Check")))),
      m_why(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("See why")))),
      m_again(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Try again")))),
      m_finish(new Button(appearance, ButtonStyle::Primary))
{
    arrange();
    listen();
    m_hint->setToolTip(Tr::tr("H. Each hint lowers the credit for this question."));
    m_check->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
}

void QuestionPanel::arrange()
{
    QVBoxLayout& body = m_scroll->column();
    body.setSpacing(12);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_title, m_text, m_calls, m_howTo, m_answer, m_notice}) {
        body.addWidget(part);
    }
    body.addStretch(1);

    auto* asking = new QHBoxLayout;
    asking->addWidget(m_hint);
    asking->addWidget(m_check, 1);
    auto* judged = new QHBoxLayout;
    judged->addWidget(m_again, 1);
    judged->addWidget(m_why, 1);

    auto* column = new QVBoxLayout(m_work);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addWidget(m_scroll, 1);
    column->addLayout(asking);
    column->addLayout(judged);
    column->addWidget(m_finish);
    m_views->addWidget(m_work);
    m_views->addWidget(m_player);
}

void QuestionPanel::listen()
{
    const auto pick = [this](auto picked) {
        if (isAsking()) {
            const Answer before = m_exercise->answer();
            m_exercise->pick(picked);
            if (m_exercise->answer() != before) {
                showAnswer();
                announce(*this, m_answer->plainText());
            }
        }
    };
    connect(&m_board, &BoardWidget::cellPicked, this, [pick](Cell cell) { pick(cell); });
    connect(&m_board, &BoardWidget::candidatePicked, this, [pick](Candidate mark) { pick(mark); });
    connect(&m_board, &BoardWidget::digitTyped, this, &QuestionPanel::replyToTyping);
    connect(m_calls, &CallChooser::called, this, [this](std::optional<Judgement> call) {
        m_exercise->call(call);
        showButtons();
    });
    connect(m_hint, &Button::clicked, this, &QuestionPanel::takeHint);
    connect(m_check, &Button::clicked, this, &QuestionPanel::check);
    connect(m_again, &Button::clicked, this, &QuestionPanel::tryAgain);
    connect(m_why, &Button::clicked, this, &QuestionPanel::explain);
    connect(m_finish, &Button::clicked, this, &QuestionPanel::finished);
    connect(m_player, &StagePlayer::finished, this, &QuestionPanel::leaveExplanation);
    connect(m_player, &StagePlayer::closed, this, &QuestionPanel::leaveExplanation);
    m_board.installEventFilter(this);
    for (QWidget* button : m_work->findChildren<QPushButton*>()) {
        button->installEventFilter(this);
    }
}

void QuestionPanel::ask(Exercise exercise, const Prose& finishLabel)
{
    m_exercise = std::move(exercise);
    m_shownAt = m_store.now();
    m_timeBefore = {};
    setFinishLabel(finishLabel);
    m_calls->offer(m_exercise->question());
    present();
    announce(*this, m_title->plainText() + '\n' + m_text->plainText());
}

void QuestionPanel::setFinishLabel(const Prose& label)
{
    m_finish->setLabel(label);
}

bool QuestionPanel::isAsking() const
{
    return m_exercise && m_work->isVisible() && !m_exercise->verdict();
}

void QuestionPanel::replyToTyping(Candidate typed)
{
    const Prose reply = isAsking() ? m_exercise->replyToTyping(typed) : Prose();
    if (!reply.isEmpty()) {
        m_answer->setProse(m_exercise->answerText().addLine(reply));
        QTimer::singleShot(0, this, [this] { m_scroll->ensureWidgetVisible(m_answer, 0, 0); });
        announce(*this, m_answer->plainText());
    }
}

void QuestionPanel::takeHint()
{
    if (m_exercise->hintsLeft() > 0) {
        m_exercise->takeHint();
    }
    const Hint& hint = *m_exercise->hint();
    if (hint.rungs < wholeArgumentRungs) {
        present();
        return;
    }
    m_views->setCurrentWidget(m_player);
    m_player->play({.stages = hint.stages,
                    .finishLabel = say(Tr::tr("Back to the question")),
                    .closeLabel = say(Tr::tr("Close"))});
}

void QuestionPanel::check()
{
    if (!m_exercise->canSubmit()) {
        return;
    }
    m_exercise->submit();
    if (!m_exercise->verdict()) {
        present();
        announce(*this, m_text->plainText());
        return;
    }
    const Attempt attempt = m_exercise->attempt(m_store.now(), timeTaken(), m_source);
    m_store.attempts().append(attempt);
    present();
    emit answered(attempt);
}

void QuestionPanel::tryAgain()
{
    m_exercise->tryAgain();
    m_shownAt = m_store.now();
    m_timeBefore = {};
    m_calls->offer(m_exercise->question());
    present();
}

void QuestionPanel::explain()
{
    const Verdict& verdict = *m_exercise->verdict();
    m_views->setCurrentWidget(m_player);
    // The first stage is the verdict, which the learner has just read.
    m_player->play({.stages = Stages(verdict.stages.begin() + 1, verdict.stages.end()),
                    .wing = verdict.wing,
                    .finishLabel = say(Tr::tr("Done")),
                    .closeLabel = say(Tr::tr("Close"))});
}

void QuestionPanel::leaveExplanation()
{
    present();
    if (m_exercise->verdict()) {
        (m_again->isVisible() ? m_again : m_finish)->setFocus();
    }
}

void QuestionPanel::present()
{
    const Prompt prompt = m_exercise->prompt();
    const std::optional<Verdict>& verdict = m_exercise->verdict();
    const Hint* hint = m_exercise->hint();
    const bool showsHint = hint != nullptr && hint->rungs < wholeArgumentRungs;
    m_views->setCurrentWidget(m_work);
    m_title->setProse(prompt.title);
    m_text->setProse(verdict ? Prose() : prompt.text);
    m_howTo->setProse(verdict || showsHint ? Prose() : prompt.howTo);
    m_calls->setVisible(!verdict && m_exercise->input() == Exercise::Input::Call);
    m_board.setKeepsCursor(false);
    m_board.setShowsSight(verdict || m_exercise->question().plan.aids);
    m_board.setTarget(verdict ? BoardWidget::Target::Nothing : targetFor(m_exercise->input()));
    m_scroll->scrollToTop();
    showAnswer();
    if (verdict) {
        showVerdict(*verdict);
    } else if (showsHint) {
        m_notice->tell(Notice::Mood::Neutral, hint->stages.front().title,
                       hint->stages.front().text);
        // The notice has its place only once the layout has run.
        QTimer::singleShot(0, this, [this] { m_scroll->ensureWidgetVisible(m_notice, 0, 0); });
    } else {
        m_notice->dismiss();
    }
    focusNextAction();
}

void QuestionPanel::showAnswer()
{
    m_answer->setProse(m_exercise->answerText());
    m_board.setScene(m_exercise->prompt().scene);
    showButtons();
}

void QuestionPanel::showVerdict(const Verdict& verdict)
{
    const bool isRight = verdict.judgement == Judgement::Correct;
    m_notice->tell(isRight ? Notice::Mood::Good : Notice::Mood::Bad,
                   say(isRight ? Tr::tr("Correct") : Tr::tr("Not quite")), verdict.message);
    m_board.playScene(verdict.stages.front().scene);
}

void QuestionPanel::showButtons()
{
    const std::optional<Verdict>& verdict = m_exercise->verdict();
    const bool isWrong = verdict && verdict->judgement != Judgement::Correct;
    const bool hasMoreToShow = verdict && verdict->stages.size() > 1;
    m_hint->setLabel(say(m_exercise->hintsLeft() > 1 ? Tr::tr("Hint") : Tr::tr("Show me")));
    m_check->setEnabled(m_exercise->canSubmit());
    m_hint->setVisible(!verdict);
    m_check->setVisible(!verdict);
    m_again->setVisible(isWrong);
    m_why->setVisible(hasMoreToShow);
    m_finish->setVisible(verdict.has_value());
    const bool leadsToWhy = isWrong && hasMoreToShow;
    m_why->setButtonStyle(leadsToWhy ? ButtonStyle::Primary : ButtonStyle::Secondary);
    m_finish->setButtonStyle(leadsToWhy ? ButtonStyle::Secondary : ButtonStyle::Primary);
}

void QuestionPanel::focusNextAction()
{
    QWidget* next = &m_board;
    if (const std::optional<Verdict>& verdict = m_exercise->verdict()) {
        next = verdict->judgement != Judgement::Correct && !m_why->isHidden() ? m_why : m_finish;
    } else if (m_exercise->input() == Exercise::Input::Call) {
        next = m_calls;
    }
    next->setFocus();
}

std::chrono::milliseconds QuestionPanel::timeTaken() const
{
    const qint64 lately = std::max<qint64>(0, m_shownAt.msecsTo(m_store.now()));
    return m_timeBefore + std::chrono::milliseconds(lately);
}

bool QuestionPanel::answerKey(const QKeyEvent& key, bool isOnBoard)
{
    if (!isAsking()) {
        return false;
    }
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    if (key.key() == Qt::Key_H && !modifiers) {
        takeHint();
        return true;
    }
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool enterIsFree = isOnBoard && m_exercise->input() != Exercise::Input::Cells;
    if (isEnter && (enterIsFree || modifiers == Qt::ControlModifier)) {
        check();
        return true;
    }
    return false;
}

bool QuestionPanel::eventFilter(QObject* watched, QEvent* event)
{
    // The way on appears where Check was, so a double click on Check would skip the verdict.
    if (watched == m_finish && event->type() == QEvent::MouseButtonDblClick) {
        return true;
    }
    return event->type() == QEvent::KeyPress &&
           answerKey(dynamic_cast<QKeyEvent&>(*event), watched == &m_board);
}

void QuestionPanel::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(answerKey(*event, false));
}

void QuestionPanel::showEvent(QShowEvent* /*event*/)
{
    m_shownAt = m_store.now();
}

void QuestionPanel::hideEvent(QHideEvent* /*event*/)
{
    m_timeBefore = timeTaken();
}

} // namespace wings
