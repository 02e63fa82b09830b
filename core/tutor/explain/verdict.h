#pragma once

#include "proof/deduction.h"
#include "tutor/scene/stage.h"

#include <QString>

#include <optional>

namespace wings {

/// What the judge finds in a claim. All but the first two are kinds of mistake. The database has
/// its id in the column `finding`.
enum class Judgement {
    Correct,
    /// Right, though not as the pattern named, or as no pattern with a name.
    Sound,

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
inline bool isMisnaming(Judgement judgement)
{
    return judgement == Judgement::PivotHasThirdDigit || judgement == Judgement::WrongPivot ||
           judgement == Judgement::NotARing;
}

/// The name in JSON and stored data, such as `outside-kill-zone`.
QString idOf(Judgement judgement);
std::optional<Judgement> judgementWithId(const QString& id);
/// A few words that name the mistake, in Prose markup: "Striking outside the kill zone".
QString titleOf(Judgement judgement);

/// The answer to a claim: its verdict, told and shown.
struct Verdict {
    Judgement judgement = Judgement::Correct;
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
        return judgement == Judgement::Correct || judgement == Judgement::Sound;
    }

    /// Puts a sentence before the message, or a paragraph after it.
    Verdict& preface(const Prose& sentence);
    Verdict& remark(const Prose& paragraph);
    /// `teaser`, if given, names the first of them on the button that leads there.
    Verdict& append(Stages more, const Prose& teaser = {});
};

/// Feedback whose first stage shows the scene beside the message.
Verdict verdictOf(Judgement judgement, const Prose& message, Scene scene);

} // namespace wings
