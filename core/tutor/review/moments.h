#pragma once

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
    /// For an unexplained move: a mistake was on the board, or the move was later undone.
    bool isAmidMistake = false;
    bool isTakenBack = false;

    /// Whether the learner made a step's own move, and was not shown it.
    bool isUsed() const { return outcome == Outcome::Found || outcome == Outcome::Hinted; }
};

/// A long time with no move, while a basic step was on the board.
struct LongPause {
    PlayTime length{};
};

/// A wrong entry, or the strike of a true digit.
struct Mistake {
    Candidate candidate;
    bool isEntry = true;
    Actor actor = Actor::Learner;
    /// Who took it back, unless it stands.
    std::optional<Actor> mender;
    /// The wrong entries that it then made look like singles.
    int furtherWrongEntries = 0;
    /// The cell whose digit it repeats, if it is as plain as that.
    std::optional<Cell> clash;
};

/// The run of basic steps that ended the game.
struct Finish {
    int cells = 0;
    int byCoach = 0;
    bool needsOnlySingles = false;
    /// Whether nothing harder came before it.
    bool isWholeGame = false;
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
    std::variant<Impasse, LongPause, Mistake, Finish> event;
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

/// The moments of a game in the order in which they began, with the finish last.
std::vector<Moment> momentsOf(const Replay& replay);
/// Each point where the basics ran out, in the order in which the game got past them. If the game
/// stands at one, that comes last. A step that was used once is not counted again after an undo.
std::vector<Moment> impassesOf(const Replay& replay);

} // namespace wings
