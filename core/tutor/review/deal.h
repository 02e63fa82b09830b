#pragma once

#include "formats/keep_going.h"
#include "solve/random.h"
#include "tutor/progress/learner.h"

namespace wings {

/// The learner's wishes for a new puzzle.
struct Deal {
    enum class Start { Clues, Marks, EndOfBasics };

    /// The wing that it is made for. If none, the tutor chooses, and does not say.
    std::optional<Technique> wing;
    Start start = Start::Clues;
    /// The lesson that is done once it is solved, if any.
    QString lesson;
    /// In place of one wing: three or more, of the kinds that the learner knows.
    bool hasSeveralWings = false;

    /// The choice of wings as it is stored: a wing's id, `several`, or nothing.
    QString wingsId() const;
    void setWingsId(const QString& id);

    bool operator==(const Deal&) const = default;
};

/// Makes a puzzle, on any thread. It reports how many it has tried, and gives none once it is
/// stopped.
using PuzzleMaker = std::function<std::optional<Position>(const KeepGoing&)>;

/// Where the deal names no wing, it takes the one that Practice would have the learner search for.
PuzzleMaker makerFor(const Deal& deal, const Learner& learner, const QDateTime& now, Random random);

} // namespace wings
