#pragma once

#include "tutor/review/move_log.h"

namespace wings {

/// A board, sorted by the solution into what is right and what is wrong.
struct CheckedBoard {
    /// The right entries and the right strikes. A mark that was never written is no strike.
    Position sound;
    /// Every mark that has been struck, rightly or not.
    CandidateSet struck;
    CandidateSet wrongEntries;
    CandidateSet wrongStrikes;
    /// The move that first made this board, which an undo or a redo only returns to.
    int origin = 0;

    CandidateSet faults() const { return wrongEntries | wrongStrikes; }
};

/// The moves of a game whose puzzle has one solution, with the checked board after each.
struct Replay {
    Replay(GameMoves game, const Position& solution);

    int size() const { return static_cast<int>(moves.size()); }
    /// The moves from `first` to `last`, both included.
    GameMoves between(int first, int last) const { return moves.subspan(first, last - first + 1); }
    /// Who first made the board that this move leaves.
    Actor authorOf(int move) const;
    /// Whether the next change to the board leads straight back to the board before this move.
    bool isTakenStraightBack(int move) const;

    GameMoves moves;
    CandidateSet truth;
    std::vector<CheckedBoard> boards;
};

/// The end of the basics, from a position that has a solution.
Position afterBasics(const Position& position);

} // namespace wings
