#pragma once

#include "ui/pages/game/game_screen.h"

#include <QStackedWidget>

namespace wings {

class ReviewScreen;

/// A game and its review, as My puzzles and Learn both show them.
class PlayScreen : public QStackedWidget {
    Q_OBJECT

public:
    /// `homeLabel` names the way out, such as "All puzzles".
    PlayScreen(const Context& context, QString homeLabel);

    GameScreen& game() { return *m_game; }
    void showGame() { present(m_game); }
    Undoable* undoable() { return dynamic_cast<Undoable*>(currentWidget()); }
    /// Nothing while the review is on show.
    std::optional<Snapshot> boardInPlay() const;

signals:
    void requested(const wings::Request& request);
    void homeWanted();
    /// The learner wants to correct the clues.
    void cluesDoubted(const wings::Diagnosis& diagnosis);
    void undoStateChanged();

private:
    void leave(Leave where);
    void showReview();
    void present(QWidget* screen);

    const Appearance& m_appearance;
    QString m_homeLabel;
    GameScreen* m_game;
    /// Made when it is first needed.
    ReviewScreen* m_review = nullptr;
};

} // namespace wings
