#pragma once

#include "tutor/review/telling.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/page.h"
#include "ui/pages/review/review_panel.h"

namespace wings {

class ExercisePanel;
class StagePlayer;
class Timeline;

/// A game, reviewed. Nothing that is done here changes the game or the learner's record.
class ReviewScreen : public BoardScreen, public Undoable {
    Q_OBJECT

public:
    ReviewScreen(const Appearance& appearance, Undoable& game);

    /// Opens on the learner's first find, or else on the first moment.
    void present(GameReview review, const QString& puzzleName, const ReviewExit& secondary,
                 const ReviewExit& primary);

    bool canUndo() const override { return m_game.canUndo(); }
    /// Closes the review, and takes back the game's last move.
    void undo() override;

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

    Undoable& m_game;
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
