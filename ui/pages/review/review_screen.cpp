#include "ui/pages/review/review_screen.h"

#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/pages/review/timeline.h"
#include "ui/panels/steps/exercise_panel.h"
#include "ui/panels/steps/stage_player.h"

#include <algorithm>
#include <cassert>

namespace wings {

ReviewScreen::ReviewScreen(const Appearance& appearance, Undoable& game)
    : BoardScreen(appearance),
      m_game(game),
      m_timeline(new Timeline(appearance)),
      m_overview(new ReviewPanel(appearance)),
      m_player(new StagePlayer(appearance, board())),
      m_exercise(new ExercisePanel(appearance, board()))
{
    title().setProse(say(Tr::tr("Your game, reviewed")));
    addHeaderButton(Tr::tr("Close"), [this] { emit closed(); });
    setFooter(m_timeline);
    panel().addWidget(m_overview, 1);
    panel().addWidget(m_player, 1);
    panel().addWidget(m_exercise, 1);
    setFocusProxy(m_overview);

    connect(m_timeline, &Timeline::momentChosen, this, &ReviewScreen::showMoment);
    connect(m_timeline, &Timeline::moveChosen, this, &ReviewScreen::showMove);
    connect(m_overview, &ReviewPanel::momentChosen, this, &ReviewScreen::showMoment);
    connect(m_overview, &ReviewPanel::walkWanted, this, &ReviewScreen::walkThrough);
    connect(m_overview, &ReviewPanel::retryWanted, this, &ReviewScreen::retry);
    const auto back = [this] { showMoment(m_moment); };
    connect(m_player, &StagePlayer::finished, this, back);
    connect(m_player, &StagePlayer::closed, this, back);
    connect(m_exercise, &ExercisePanel::finished, this, back);
    connect(m_exercise, &ExercisePanel::wentBack, this, back);
    addKeys();
}

// As shortcuts, since the buttons and the board would take the arrows for themselves.
void ReviewScreen::addKeys()
{
    const auto stepMoments = [this](int by) {
        if (!m_stories.empty()) {
            showMoment(std::clamp(m_moment + by, 0, static_cast<int>(m_stories.size()) - 1));
        }
    };
    addShortcut(ActionId::PreviousMoment, *m_overview, [=] { stepMoments(-1); });
    addShortcut(ActionId::NextMoment, *m_overview, [=] { stepMoments(1); });
    addShortcut(ActionId::PreviousMove, *m_overview, [this] { showMove(m_move - 1); });
    addShortcut(ActionId::NextMove, *m_overview, [this] { showMove(m_move + 1); });
    addShortcut(ActionId::LeaveReview, *m_overview, [this] { emit closed(); });
    addShortcut(ActionId::CloseAnswer, *m_exercise, [this] { showMoment(m_moment); });
}

void ReviewScreen::present(GameReview review, const QString& puzzleName,
                           const ReviewExit& secondary, const ReviewExit& primary)
{
    assert(!review.moves.empty());
    m_review = std::move(review);
    m_stories.clear();
    for (const Moment& moment : m_review.moments) {
        m_stories.push_back(storyOf(moment, m_review));
    }
    caption().setUserText(puzzleName);
    m_timeline->present(m_review, m_stories);
    m_overview->present(m_review, m_stories, secondary, primary);
    m_moment = 0;
    if (m_stories.empty()) {
        showMove(static_cast<int>(m_review.moves.size()) - 1);
        return;
    }
    const auto find = std::ranges::find(m_stories, Mood::Good, &MomentStory::mood);
    showMoment(find == m_stories.end() ? 0 : static_cast<int>(find - m_stories.begin()));
}

void ReviewScreen::undo()
{
    emit closed();
    m_game.undo();
}

void ReviewScreen::showPanel(QWidget* shown)
{
    const bool isNew = shown->isHidden();
    for (QWidget* each : std::initializer_list<QWidget*>{m_overview, m_player, m_exercise}) {
        each->setVisible(each == shown);
    }
    if (isNew && shown == m_overview && isVisible()) {
        shown->setFocus();
    }
}

void ReviewScreen::showOnBoard(const Scene& scene)
{
    showPanel(m_overview);
    board().clearTool();
    board().setScene(scene);
    board().skipToEnd();
}

void ReviewScreen::showMoment(int index)
{
    m_moment = index;
    const Moment& moment = m_review.moments.at(index);
    m_move = m_stories[index].isPlaced ? moment.first : static_cast<int>(m_review.moves.size()) - 1;
    showOnBoard(m_stories[index].scene);
    m_overview->showMoment(index);
    m_timeline->showMoment(index);
}

void ReviewScreen::showMove(int move)
{
    m_move = std::clamp(move, 0, static_cast<int>(m_review.moves.size()) - 1);
    showOnBoard(sceneAfter(m_move, m_review));
    m_overview->showMoment({});
    m_timeline->showMove(m_move);
}

void ReviewScreen::walkThrough(int index)
{
    showPanel(m_player);
    m_player->play({stagesOf(m_review.moments.at(index), m_review), std::nullopt,
                    say(Tr::tr("Back to the review")), say(Tr::tr("Leave"))});
}

void ReviewScreen::retry(int index)
{
    showPanel(m_exercise);
    m_exercise->ask(std::make_shared<Exercise>(retryOf(m_review.moments.at(index))),
                    {.counter = say(Tr::tr("From your game")),
                     .backLabel = say(Tr::tr("Back")),
                     .nextLabel = say(Tr::tr("Back to the review"))});
}

} // namespace wings
