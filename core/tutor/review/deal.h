#pragma once

#include "solve/random.h"
#include "tutor/progress/learner.h"

namespace wings {

/// The learner's wishes for a new puzzle.
struct Deal {
    enum class Start { Clues, Marks, EndOfBasics };

    /// The wing that it needs. If none, the tutor chooses, and does not say.
    std::optional<Technique> wing;
    Start start = Start::Clues;
    /// The lesson that is done once it is solved, if any.
    QString lesson;

    bool operator==(const Deal&) const = default;
};

/// The learner's choice, or else the wing that Practice would have them search for next.
Technique wingFor(const Deal& deal, const Learner& learner, const QDateTime& now, Random& random);

/// A new puzzle that needs the wing, at the start that is asked for.
Position dealPuzzle(Technique wing, Deal::Start start, Random& random);

} // namespace wings
