#pragma once

#include "solve/uniqueness.h"
#include "techniques/catalogue.h"
#include "tutor/review/move_log.h"
#include "tutor/review/replay.h"

#include <variant>

namespace wings {

/// What a move did: it entered a digit, or struck some marks.
struct MoveEffect {
    std::optional<Candidate> entry;
    CandidateSet strikes;

    bool operator==(const MoveEffect&) const = default;
};

/// A point where the basics ran out, and how the game got past it.
struct Impasse {
    enum class Outcome {
        Found,        ///< The learner made a step's strike, or an entry that follows from it.
        Hinted,       ///< The same, after help that stopped short of showing it.
        AfterMistake, ///< The same, after trying the opposite and taking that back.
        Shown,        ///< The coach showed the step, or took it.
        Unexplained,  ///< By a move for which no short reason is found.
        Unrecorded,   ///< By a step, but nobody knows whose.
        Open,         ///< The game is still there.
    };

    Outcome outcome = Outcome::Open;
    Actor actor = Actor::Learner;
    MoveEffect effect;
    /// The time spent there, if it is known.
    std::optional<PlayTime> searched;
    /// The hints taken on it, and the highest rung among them.
    int hints = 0;
    int rung = 0;
    /// The move came while the basics could still fill cells.
    bool isEarly = false;
    /// The step holds only thanks to an earlier move that is right, but unexplained.
    bool restsOnGuess = false;

    /// Whether the learner made a step's own move, and was not shown it.
    bool isUsed() const { return outcome == Outcome::Found || outcome == Outcome::Hinted; }
};

/// A move beyond the basics that is right because the puzzle has one solution.
struct UniquenessMove {
    MoveEffect effect;
    Position position;
    UniquenessArgument argument;
};

/// A long time with no move, while a basic step was on the board.
struct LongPause {
    PlayTime length{};
};

/// A wrong entry, or the strike of a true digit.
struct Mistake {
    Candidate candidate;
    bool isEntry = true;
    /// Who took it back, unless it stands.
    std::optional<Actor> mender;
    /// The wrong entries that it then made look like singles.
    int furtherWrongEntries = 0;
    /// The cell whose digit it repeats, if it is as plain as that.
    std::optional<Cell> clash;
};

/// A step, and where it is taken.
struct Reasoning {
    Position position;
    Deduction step;
    /// The steps that lead there from the learner's board, where some must come first.
    std::vector<Deduction> leadUp;
};

/// A part of a game that mattered.
struct Moment {
    std::variant<Impasse, UniquenessMove, LongPause, Mistake> event;
    /// The moves at which it began and ended.
    int first = 0;
    int last = 0;
    /// What there was to find, or why a mistake fails. None if the tutor knows of nothing.
    std::optional<Reasoning> reasoning;
    /// The game goes on, and to tell more of this would give something away.
    bool isWithheld = false;
};

/// Whether its step may be told, and is more than a digit from the solution.
inline bool hasStepToShow(const Moment& moment)
{
    return !moment.isWithheld && moment.reasoning &&
           tierOf(moment.reasoning->step.technique) != Tier::Reveal;
}

/// The moments of a game, in the order in which they began.
std::vector<Moment> momentsOf(const Replay& replay);
/// Each point where the basics ran out, in the order in which the game got past them. If the game
/// stands at one, that comes last.
std::vector<Moment> impassesOf(const Replay& replay);

/// The Impasse that the last move passed, if that is the learner's own strike or entry, and the
/// review credits it to a wing: Found, Hinted or AfterMistake. No wing is credited twice.
///
/// Neither whether it answers, nor what, tells a right guess from a wrong one. So the Reasoning is
/// on the learner's board, mistakes and all, and a wing that rests on a guess is not told.
std::optional<Moment> wingJustFound(GameMoves log);

} // namespace wings
