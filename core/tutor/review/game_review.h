#pragma once

#include "tutor/progress/attempt.h"
#include "tutor/review/moments.h"

namespace wings {

/// The latest game on a puzzle, with the moments that mattered.
struct GameReview {
    std::vector<GameMove> moves;
    /// The place of its first move in the log.
    int start = 0;
    bool wasSolvedBefore = false;
    /// In the order in which they began.
    std::vector<Moment> moments;
    /// Moves can be judged only against one solution.
    bool isJudged = false;
    /// Nothing unless the time of each move is known.
    std::optional<PlayTime> duration;

    bool isSolved() const { return solves(moves.back()); }
    /// Whether it is known who made each move.
    bool isRecorded() const;
    /// With no hint, no warning of a mistake, and no hard step shown. Routine is no help.
    bool isUnaided() const;
    /// Each once, and none about a step that had been made already.
    int hints() const;
    /// The points where the basics ran out and which the game has left behind, in that order.
    std::vector<Moment> impassesPassed() const;
    /// The time from the start of the game, if the duration is known.
    std::optional<PlayTime> timeOf(int move) const;
};

/// It searches, so a window does it on another thread. `now` is the time of play, to which an
/// unfinished game has run.
GameReview reviewGame(GameMoves log, PlayTime now = {});

/// What a moment adds to the learner's record.
struct PlayAttempt {
    /// The place in the log of the move that decided it.
    int move = 0;
    Attempt attempt;
};

/// An attempt for each wing that was used, and for the first of each kind that was missed. A puzzle
/// that was solved before gives none.
std::vector<PlayAttempt> attemptsIn(const GameReview& review, const QDateTime& now);

/// For a solved game that ends a chapter: all if each wing was found, and fewer for help.
int starsFor(const GameReview& review);

} // namespace wings
