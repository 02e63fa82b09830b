#include "ui/panels/steps/stage_player.h"

#include "text/tr.h"
#include "tutor/judge/wing_feedback.h"
#include "ui/board/board_widget.h"
#include "ui/keys/actions.h"
#include "ui/panels/notice.h"
#include "ui/panels/steps/case_switch.h"
#include "ui/panels/steps/fork_view.h"
#include "ui/panels/steps/step_frame.h"

#include <QKeyEvent>

#include <algorithm>
#include <cassert>

namespace wings {

StagePlayer::StagePlayer(const Appearance& appearance, BoardWidget& board)
    : m_appearance(appearance),
      m_board(board),
      m_counter(new ProseLabel(appearance, TextStyle::Caption)),
      m_close(new Button(appearance, ButtonStyle::Quiet)),
      m_scroll(new ScrollColumn),
      m_title(new ProseLabel(appearance, TextStyle::Heading)),
      m_text(new ProseLabel(appearance)),
      m_fork(new ForkView(board)),
      m_invitationTitle(new ProseLabel(appearance, TextStyle::Subheading)),
      m_invitation(new ProseLabel(appearance, TextStyle::Muted)),
      m_extras(new QVBoxLayout),
      m_bar(new StageBar(appearance)),
      m_back(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Back")))),
      m_next(new Button(appearance, ButtonStyle::Primary))
{
    arrange();
    m_bar->setClickable(true);
    connect(m_bar, &StageBar::segmentClicked, this, &StagePlayer::goTo);
    connect(m_back, &Button::clicked, this, &StagePlayer::back);
    connect(m_next, &Button::clicked, this, &StagePlayer::next);
    connect(m_close, &Button::clicked, this, &StagePlayer::closed);
    connect(m_fork, &ForkView::branchClicked, this, &StagePlayer::candidatePicked);
    // These would take the arrows, Space and the page keys for themselves.
    for (QWidget* watched : std::initializer_list<QWidget*>{m_scroll, m_back, m_next}) {
        watched->installEventFilter(this);
    }
    setFocusProxy(m_next);
}

void StagePlayer::arrange()
{
    auto* invitation = new QVBoxLayout;
    invitation->setSpacing(2);
    invitation->addWidget(m_invitationTitle);
    invitation->addWidget(m_invitation);

    QVBoxLayout& body = m_scroll->column();
    body.setSpacing(12);
    body.addWidget(m_title);
    body.addWidget(m_text);
    body.addWidget(new CaseSwitch(m_board));
    body.addWidget(m_fork);
    body.addLayout(invitation);
    body.addLayout(m_extras);
    body.addStretch(1);
    m_extras->setSpacing(metrics::gap);

    StepFrame{m_counter, m_close, m_scroll, m_bar, m_back, m_next}.arrangeIn(*this);
}

void StagePlayer::play(Script script, int index)
{
    assert(!script.stages.empty());
    m_script = std::move(script);
    m_close->setLabel(m_script.closeLabel);
    m_close->setVisible(!m_script.closeLabel.isEmpty());
    goTo(index);
    m_next->setFocus();
}

void StagePlayer::goTo(int index)
{
    assert(!stages().empty());
    m_index = std::clamp(index, 0, static_cast<int>(stages().size()) - 1);
    m_aside.reset();
    present();
    emit stageChanged(m_index);
}

const Stage& StagePlayer::shownStage() const
{
    return m_aside ? *m_aside : stages()[m_index];
}

bool StagePlayer::isAtEnd() const
{
    return m_index + 1 == std::ssize(stages());
}

void StagePlayer::next()
{
    if (m_aside) {
        goTo(m_index);
    } else if (!isAtEnd()) {
        goTo(m_index + 1);
    } else if (!m_script.finishLabel.isEmpty()) {
        emit finished();
    }
}

void StagePlayer::back()
{
    if (m_aside || m_index > 0) {
        goTo(m_aside ? m_index : m_index - 1);
    }
}

void StagePlayer::leave()
{
    if (m_aside) {
        goTo(m_index);
    } else if (!m_script.closeLabel.isEmpty()) {
        emit closed();
    }
}

void StagePlayer::candidatePicked(Candidate candidate)
{
    if (suppose(candidate) || !m_script.wing) {
        return;
    }
    m_aside = askAbout(stages().front().scene.position, *m_script.wing, candidate);
    present();
}

bool StagePlayer::suppose(Candidate candidate)
{
    const auto found = std::ranges::find(stages(), candidate, &Stage::supposed);
    if (found == stages().end()) {
        return false;
    }
    goTo(static_cast<int>(found - stages().begin()));
    return true;
}

void StagePlayer::present()
{
    const Stage& stage = shownStage();
    using enum BoardSwitches::Target;
    m_board.setTool(*this, {.target = m_script.wing ? Candidates : Nothing, .showsSight = true});
    m_board.playScene(stage.scene);
    m_title->setProse(stage.title);
    m_text->setProse(stage.text);
    m_fork->setFork(stage.fork);
    const Prose invitation = m_script.wing ? stage.invitation : Prose();
    m_invitationTitle->setProse(invitation.isEmpty() ? Prose() : say(Tr::tr("Try it yourself")));
    m_invitation->setProse(invitation);
    m_scroll->scrollToTop();
    refreshControls();
    announce(*this, m_title->plainText() + '\n' + m_text->plainText());
}

void StagePlayer::refreshControls()
{
    const int count = static_cast<int>(stages().size());
    std::vector<StageBar::Segment> segments;
    for (const Stage& stage : stages()) {
        const bool isReached = std::ssize(segments) <= m_index;
        segments.push_back(
            {isReached ? StageBar::State::Reached : StageBar::State::Ahead, stage.title});
    }
    m_bar->setSegments(std::move(segments));
    m_bar->setVisible(count > 1);
    m_back->setVisible(count > 1 && !m_aside);

    const Prose counter(Tr::tr("Stage %1 of %2").arg(m_index + 1).arg(count));
    if (m_aside) {
        m_counter->setProse(say(Tr::tr("You asked")));
        m_next->setLabel(say(Tr::tr("Back to the argument")));
    } else if (isAtEnd()) {
        m_counter->setProse(count > 1 ? counter : Prose());
        m_next->setLabel(m_script.finishLabel.isEmpty() ? say(Tr::tr("Next"))
                                                        : m_script.finishLabel);
    } else {
        const Prose& teaser = stages()[m_index + 1].teaser;
        m_counter->setProse(counter);
        const Prose next = say(Tr::tr("Next"));
        m_next->setLabel(teaser.isEmpty() ? next : say(Tr::tr("Next: %1"), teaser), next);
    }

    // A button that is disabled while it has the focus would hand it out of the player.
    const bool hadFocus = m_back->hasFocus() || m_next->hasFocus();
    m_back->setEnabled(m_index > 0);
    m_next->setEnabled(m_aside || !isAtEnd() || !m_script.finishLabel.isEmpty());
    if (hadFocus && !m_back->hasFocus() && !m_next->hasFocus()) {
        mainButton().setFocus();
    }
}

Button& StagePlayer::mainButton()
{
    return m_next->isEnabled() ? *m_next : *m_back;
}

bool StagePlayer::answerKey(const QKeyEvent& press)
{
    const ActionId action = actionFor(KeyScope::WalkThrough, press);
    // Of the keys that go on, only Space goes past the last stage.
    const bool mayGoOn = press.key() == Qt::Key_Space || m_aside || !isAtEnd();
    if (action == ActionId::PreviousStage) {
        back();
    } else if (action == ActionId::LeaveWalkThrough) {
        leave();
    } else if (action == ActionId::NextStage && mayGoOn && !m_board.isPlaying()) {
        next();
    } else {
        m_board.skipToEnd();
    }
    return action != ActionId::None;
}

bool StagePlayer::keyPressed(const QKeyEvent& press)
{
    return !triggers(press, ActionId::MoveCursor) && answerKey(press);
}

void StagePlayer::pointerReleased()
{
    // After a click on the board, the arrows should still step through the stages.
    mainButton().setFocus();
}

bool StagePlayer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || stages().empty()) {
        return false;
    }
    const auto& press = dynamic_cast<QKeyEvent&>(*event);
    const bool pressesBack = watched == m_back && press.key() == Qt::Key_Space;
    return !pressesBack && answerKey(press);
}

void StagePlayer::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(!stages().empty() && answerKey(*event));
}

} // namespace wings
