#pragma once

#include "tutor/coach/advice.h"
#include "tutor/review/telling.h"
#include "ui/pages/board_screen.h"

namespace wings {

class ExercisePanel;
class ReviewPanel;
class StagePlayer;
class Timeline;

/// A game, reviewed. Nothing that is done here changes the game or the learner's record.
///
/// Keys: Up and Down go from moment to moment, and Left and Right from move to move.
class ReviewScreen : public BoardScreen {
    Q_OBJECT

public:
    explicit ReviewScreen(const Appearance& appearance);

    /// Opens on the moment that there is most to learn from.
    void present(GameReview review, const QString& puzzleName, const Offer& secondary,
                 const Offer& primary);

signals:
    /// The learner wants the board back.
    void closed();

private:
    void addKeys();
    void showPanel(QWidget* shown);
    void showOnBoard(const Scene& scene);
    void showMoment(int index);
    void showMove(int move);
    void walkThrough(int index);
    void retry(int index);

    GameReview m_review;
    std::vector<MomentStory> m_stories;
    /// The moment that was on show last, and the move that the board stands at.
    int m_moment = 0;
    int m_move = 0;

    Timeline* m_timeline;
    ReviewPanel* m_overview;
    StagePlayer* m_player;
    ExercisePanel* m_exercise;
};

} // namespace wings
