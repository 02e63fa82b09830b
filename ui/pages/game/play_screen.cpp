#include "ui/pages/game/play_screen.h"

#include "text/tr.h"
#include "ui/pages/review/review_screen.h"

namespace wings {

PlayScreen::PlayScreen(const Context& context, QString homeLabel)
    : m_appearance(context.appearance),
      m_homeLabel(std::move(homeLabel)),
      m_game(new GameScreen(context, m_homeLabel))
{
    addWidget(m_game);
    setFocusProxy(m_game);
    connect(m_game, &GameScreen::left, this, &PlayScreen::leave);
    connect(m_game, &GameScreen::homeWanted, this, &PlayScreen::homeWanted);
    connect(m_game, &GameScreen::changed, this, [this] {
        if (currentWidget() != m_game) {
            showGame();
        }
        emit undoStateChanged();
    });
}

std::optional<Snapshot> PlayScreen::boardInPlay() const
{
    return currentWidget() == m_game ? std::optional(m_game->game().written()) : std::nullopt;
}

void PlayScreen::leave(Leave where)
{
    const Coach& coach = m_game->coach();
    const std::optional<Deal>& deal = coach.deal();
    if (where == Leave::ToReview) {
        showReview();
    } else if (where == Leave::ToClues) {
        emit cluesDoubted(coach.advice().fault.value().told);
    } else if (deal && !deal->lesson.isEmpty()) {
        emit requested(OpenLesson{deal->lesson, coach.review()});
    } else {
        emit requested(PlayPuzzle{deal});
    }
}

void PlayScreen::showReview()
{
    if (!m_review) {
        m_review = new ReviewScreen(m_appearance, *m_game);
        addWidget(m_review);
        connect(m_review, &ReviewScreen::closed, this, &PlayScreen::showGame);
    }
    const Coach& coach = m_game->coach();
    const GameReview& review = *coach.review();
    m_review->present(
        review, m_game->caption().plainText(), {Prose(m_homeLabel), [this] { emit homeWanted(); }},
        review.isSolved()
            ? ReviewExit{onwardLabel(coach.deal()), [this] { leave(Leave::ToNextPuzzle); }}
            : ReviewExit{say(Tr::tr("Play on")), [this] { showGame(); }});
    present(m_review);
}

void PlayScreen::present(QWidget* screen)
{
    setCurrentWidget(screen);
    setFocusProxy(screen);
    if (isVisible()) {
        screen->setFocus();
    }
    emit undoStateChanged();
}

} // namespace wings
