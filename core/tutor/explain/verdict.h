#pragma once

#include "proof/deduction.h"
#include "tutor/scene/stage.h"

#include <QString>

#include <optional>

namespace wings {

/// What the judge finds in a claim. All but the first three are kinds of mistake. The database has
/// its id in the column `finding`.
enum class Verdict {
    Correct,
    /// Right, though not as the pattern named, or as no pattern with a name.
    Sound,
    /// Not proved by the cells, but right because the puzzle has one solution.
    Uniqueness,

    // The cells are not the pattern.
    NotBivalue,
    PivotHasThirdDigit,
    WingUnseen,
    WrongPivot,
    TooManyDigits,
    SamePivotDigit,
    NoThirdDigit,
    NakedTriple,
    OtherPattern,
    NotSamePair,
    ThirdPlace,
    LinkUnseen,
    TwoLooseDigits,
    NotARing,
    BrokenLink,
    EndsDiffer,
    OddRemotePair,
    /// They resemble no pattern either.
    NotProved,
    // The pattern is real, but not the strikes.
    NothingToStrike,
    WrongDigit,
    LinkDigit,
    OutsideKillZone,
    PivotUnseen,
    PatternCell,
    BothEnds,
    OneEndOnly,
    NotACandidate,
    MissedTarget,
    // Answers to questions about a real pattern.
    WrongFollow,
    MissedZoneCell,
    RealCalledFake,

    // A search. This one stays last, since the table of names counts up to it.
    MissedWing,
};

/// Whether the cells are a real wing, and only their name or their parts were mistaken.
inline bool isMisnaming(Verdict verdict)
{
    return verdict == Verdict::PivotHasThirdDigit || verdict == Verdict::WrongPivot ||
           verdict == Verdict::NotARing;
}

/// The name in JSON and stored data, such as `outside-kill-zone`.
QString idOf(Verdict verdict);
std::optional<Verdict> verdictWithId(const QString& id);
/// A few words that name the mistake, in Prose markup: "Striking outside the kill zone".
QString titleOf(Verdict verdict);

/// The answer to a claim: its verdict, told and shown.
struct Feedback {
    Verdict verdict = Verdict::Correct;
    /// A sentence or two that can stand alone.
    Prose message;
    /// What shows it on the board. The first stage goes with the message.
    Stages stages;
    /// The wing or chain that it is about, where the cells hold one.
    std::optional<Deduction> wing;
    /// For a right claim: what can now be struck.
    CandidateSet strikes;

    bool isRight() const
    {
        return verdict == Verdict::Correct || verdict == Verdict::Sound ||
               verdict == Verdict::Uniqueness;
    }

    /// Puts a sentence before the message, or a paragraph after it.
    Feedback& preface(const Prose& sentence);
    Feedback& remark(const Prose& paragraph);
    /// `teaser`, if given, names the first of them on the button that leads there.
    Feedback& append(Stages more, const Prose& teaser = {});
};

/// Feedback whose first stage shows the scene beside the message.
Feedback feedbackOf(Verdict verdict, const Prose& message, Scene scene);

} // namespace wings
