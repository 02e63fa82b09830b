#pragma once

#include "tutor/review/move_log.h"

namespace wings {

/// A board, sorted by the solution into what is right and what is wrong.
struct CheckedBoard {
    /// Its entries and strikes, right or not. A mark that was never written is no strike.
    Position written;
    /// The same with only those that are right.
    Position sound;
    CandidateSet struck;
    /// The candidates that are rightly entered or struck, and those that are so wrongly.
    CandidateSet right;
    CandidateSet faults;
    /// The move that first made this board, which an undo or a redo only returns to.
    int origin = 0;
};

/// The moves of a game whose puzzle has one solution, with the checked board after each.
struct Replay {
    Replay(GameMoves game, const Position& solution);

    int size() const { return static_cast<int>(moves.size()); }
    /// The wing that the puzzle was dealt for, to which its solving path keeps.
    std::optional<Technique> madeFor() const { return moves.front().technique; }
    /// The time from one move to a later one, if it is known.
    std::optional<PlayTime> timeBetween(int first, int last) const;
    /// Who first made the board that this move leaves.
    Actor authorOf(int move) const;

    GameMoves moves;
    CandidateSet truth;
    std::vector<CheckedBoard> boards;
};

/// Nothing unless the game's puzzle has exactly one solution. It keeps a view of the moves.
std::optional<Replay> replayOf(GameMoves game);

/// The clues of a board, with those of its entries and of these strikes that `known` bears out.
Position partBorneOut(const Position& board, const CandidateSet& struck, const Position& known);
/// The end of the basics, from a position that has a solution.
Position afterBasics(const Position& position);

} // namespace wings
