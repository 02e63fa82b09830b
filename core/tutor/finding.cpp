#include "tutor/finding.h"

#include "text/tr.h"

#include <algorithm>
#include <array>

namespace wings {
namespace {

struct FindingNames {
    Finding finding;
    const char* id;
    const char* title;
};

// clang-format off
constexpr std::array<FindingNames, 29> findingNames{{
    {Finding::Correct, "correct", QT_TRANSLATE_NOOP("Tr", "Correct")},
    {Finding::NotBivalue, "not-bivalue", QT_TRANSLATE_NOOP("Tr", "A cell has the wrong number of candidates")},
    {Finding::XyzWing, "xyz-wing", QT_TRANSLATE_NOOP("Tr", "The {pivot} has the third digit too")},
    {Finding::WingUnseen, "wing-unseen", QT_TRANSLATE_NOOP("Tr", "A {wing} does not see the {pivot}")},
    {Finding::WrongPivot, "wrong-pivot", QT_TRANSLATE_NOOP("Tr", "Another cell is the {pivot}")},
    {Finding::TooManyDigits, "too-many-digits", QT_TRANSLATE_NOOP("Tr", "The cells hold too many digits")},
    {Finding::SamePivotDigit, "same-pivot-digit", QT_TRANSLATE_NOOP("Tr", "Both {wings} share the same {pivot} digit")},
    {Finding::NoThirdDigit, "no-third-digit", QT_TRANSLATE_NOOP("Tr", "Two of the cells are the same pair")},
    {Finding::NakedTriple, "naked-triple", QT_TRANSLATE_NOOP("Tr", "The cells share one row, column or box")},
    {Finding::OtherPattern, "other-pattern", QT_TRANSLATE_NOOP("Tr", "The cells are a different pattern")},
    {Finding::NotSamePair, "not-same-pair", QT_TRANSLATE_NOOP("Tr", "The {wings} are not the same pair")},
    {Finding::ThirdPlace, "third-place", QT_TRANSLATE_NOOP("Tr", "The link digit has another place")},
    {Finding::LinkUnseen, "link-unseen", QT_TRANSLATE_NOOP("Tr", "An end of the link does not see its {wing}")},
    {Finding::TwoLooseDigits, "two-loose-digits", QT_TRANSLATE_NOOP("Tr", "Two digits could be used twice")},
    {Finding::BrokenLink, "broken-link", QT_TRANSLATE_NOOP("Tr", "A link is broken")},
    {Finding::EndsDiffer, "ends-differ", QT_TRANSLATE_NOOP("Tr", "The ends come to different digits")},
    {Finding::OddRemotePair, "odd-remote-pair", QT_TRANSLATE_NOOP("Tr", "A Remote Pair with an odd number of cells")},
    {Finding::NothingToStrike, "nothing-to-strike", QT_TRANSLATE_NOOP("Tr", "The kill zone has nothing to strike")},
    {Finding::WrongDigit, "wrong-digit", QT_TRANSLATE_NOOP("Tr", "Striking the wrong digit")},
    {Finding::LinkDigit, "link-digit", QT_TRANSLATE_NOOP("Tr", "Striking the link digit")},
    {Finding::OutsideKillZone, "outside-kill-zone", QT_TRANSLATE_NOOP("Tr", "A cell outside the kill zone")},
    {Finding::PivotUnseen, "pivot-unseen", QT_TRANSLATE_NOOP("Tr", "The target does not see the {pivot}")},
    {Finding::PatternCell, "pattern-cell", QT_TRANSLATE_NOOP("Tr", "Striking inside the pattern")},
    {Finding::BothEnds, "both-ends", QT_TRANSLATE_NOOP("Tr", "Believing both {wings} hold the digit")},
    {Finding::NotACandidate, "not-a-candidate", QT_TRANSLATE_NOOP("Tr", "Striking a digit that is not there")},
    {Finding::MissedTarget, "missed-target", QT_TRANSLATE_NOOP("Tr", "Missing a target")},
    {Finding::WrongFollow, "wrong-follow", QT_TRANSLATE_NOOP("Tr", "Losing track of a case")},
    {Finding::MissedZoneCell, "missed-zone-cell", QT_TRANSLATE_NOOP("Tr", "Missing part of the kill zone")},
    {Finding::RealCalledFake, "real-called-fake", QT_TRANSLATE_NOOP("Tr", "Calling a real pattern a fake")},
}};
// clang-format on

const FindingNames& namesOf(Finding finding)
{
    return *std::ranges::find(findingNames, finding, &FindingNames::finding);
}

} // namespace

QString idOf(Finding finding)
{
    return namesOf(finding).id;
}

std::optional<Finding> findingWithId(const QString& id)
{
    const auto* const names = std::ranges::find(findingNames, id, &FindingNames::id);
    return names == findingNames.end() ? std::nullopt : std::optional(names->finding);
}

QString titleOf(Finding finding)
{
    return Tr::tr(namesOf(finding).title);
}

} // namespace wings
