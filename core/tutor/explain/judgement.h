#pragma once

#include <QString>

#include <optional>

namespace wings {

/// What the judge finds in a claim. All but the first two are kinds of mistake.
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

    // A search.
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

} // namespace wings
