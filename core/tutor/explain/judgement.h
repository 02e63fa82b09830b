#pragma once

#include <QString>

#include <optional>

namespace wings {

/// What the judge finds in a claim. Every one but Correct is a kind of mistake.
enum class Judgement {
    Correct,
    // The cells are not the pattern.
    NotBivalue,
    XyzWing,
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
    BrokenLink,
    EndsDiffer,
    OddRemotePair,
    // The pattern is real, but not the strikes.
    NothingToStrike,
    WrongDigit,
    LinkDigit,
    OutsideKillZone,
    PivotUnseen,
    PatternCell,
    BothEnds,
    NotACandidate,
    MissedTarget,
    // Answers to questions about a real pattern.
    WrongFollow,
    MissedZoneCell,
    RealCalledFake,
};

/// The name in JSON and stored data, such as `outside-kill-zone`.
QString idOf(Judgement judgement);
std::optional<Judgement> judgementWithId(const QString& id);
/// A few words that name the mistake, in Prose markup: "Striking outside the kill zone".
QString titleOf(Judgement judgement);

} // namespace wings
