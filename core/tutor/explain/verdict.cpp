#include "tutor/explain/verdict.h"

#include "text/tr.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace wings {
namespace {

struct VerdictNames {
    Verdict verdict;
    const char* id;
    const char* title;
};

// clang-format off
constexpr auto verdictNames = std::to_array<VerdictNames>({
    {Verdict::Correct, "correct", QT_TRANSLATE_NOOP("Tr", "Correct")},
    {Verdict::Sound, "sound", QT_TRANSLATE_NOOP("Tr", "Sound logic")},
    {Verdict::Uniqueness, "uniqueness", QT_TRANSLATE_NOOP("Tr", "Right, since there is one solution")},
    {Verdict::NotBivalue, "not-bivalue", QT_TRANSLATE_NOOP("Tr", "A cell has the wrong number of candidates")},
    {Verdict::PivotHasThirdDigit, "xyz-wing", QT_TRANSLATE_NOOP("Tr", "The {pivot} has the third digit too")},
    {Verdict::WingUnseen, "wing-unseen", QT_TRANSLATE_NOOP("Tr", "A {wing} does not see the {pivot}")},
    {Verdict::WrongPivot, "wrong-pivot", QT_TRANSLATE_NOOP("Tr", "Another cell is the {pivot}")},
    {Verdict::TooManyDigits, "too-many-digits", QT_TRANSLATE_NOOP("Tr", "The cells hold too many digits")},
    {Verdict::SamePivotDigit, "same-pivot-digit", QT_TRANSLATE_NOOP("Tr", "Both {wings} share the same {pivot} digit")},
    {Verdict::NoThirdDigit, "no-third-digit", QT_TRANSLATE_NOOP("Tr", "Two of the cells are the same pair")},
    {Verdict::NakedTriple, "naked-triple", QT_TRANSLATE_NOOP("Tr", "The cells share one row, column or box")},
    {Verdict::OtherPattern, "other-pattern", QT_TRANSLATE_NOOP("Tr", "The cells are a different pattern")},
    {Verdict::NotSamePair, "not-same-pair", QT_TRANSLATE_NOOP("Tr", "The {wings} are not the same pair")},
    {Verdict::ThirdPlace, "third-place", QT_TRANSLATE_NOOP("Tr", "The link digit has another place")},
    {Verdict::LinkUnseen, "link-unseen", QT_TRANSLATE_NOOP("Tr", "An end of the link does not see its {wing}")},
    {Verdict::TwoLooseDigits, "two-loose-digits", QT_TRANSLATE_NOOP("Tr", "Two digits could be used twice")},
    {Verdict::NotARing, "not-a-ring", QT_TRANSLATE_NOOP("Tr", "A digit of a ring could be used twice")},
    {Verdict::BrokenLink, "broken-link", QT_TRANSLATE_NOOP("Tr", "The cells are not joined up")},
    {Verdict::EndsDiffer, "ends-differ", QT_TRANSLATE_NOOP("Tr", "The ends come to different digits")},
    {Verdict::OddRemotePair, "odd-remote-pair", QT_TRANSLATE_NOOP("Tr", "A Remote Pair with an odd number of cells")},
    {Verdict::NotProved, "not-proved", QT_TRANSLATE_NOOP("Tr", "The cells do not prove it")},
    {Verdict::NothingToStrike, "nothing-to-strike", QT_TRANSLATE_NOOP("Tr", "The kill zone has nothing to strike")},
    {Verdict::WrongDigit, "wrong-digit", QT_TRANSLATE_NOOP("Tr", "Striking the wrong digit")},
    {Verdict::LinkDigit, "link-digit", QT_TRANSLATE_NOOP("Tr", "Striking the link digit")},
    {Verdict::OutsideKillZone, "outside-kill-zone", QT_TRANSLATE_NOOP("Tr", "A cell outside the kill zone")},
    {Verdict::PivotUnseen, "pivot-unseen", QT_TRANSLATE_NOOP("Tr", "The target does not see the {pivot}")},
    {Verdict::PatternCell, "pattern-cell", QT_TRANSLATE_NOOP("Tr", "Striking inside the pattern")},
    {Verdict::BothEnds, "both-ends", QT_TRANSLATE_NOOP("Tr", "Believing both {wings} hold the digit")},
    {Verdict::OneEndOnly, "one-end-only", QT_TRANSLATE_NOOP("Tr", "Striking what only one end rules out")},
    {Verdict::NotACandidate, "not-a-candidate", QT_TRANSLATE_NOOP("Tr", "Striking a digit that is not there")},
    {Verdict::MissedTarget, "missed-target", QT_TRANSLATE_NOOP("Tr", "Missing a target")},
    {Verdict::WrongFollow, "wrong-follow", QT_TRANSLATE_NOOP("Tr", "Losing track of a case")},
    {Verdict::MissedZoneCell, "missed-zone-cell", QT_TRANSLATE_NOOP("Tr", "Missing part of the kill zone")},
    {Verdict::RealCalledFake, "real-called-fake", QT_TRANSLATE_NOOP("Tr", "Calling a real pattern a fake")},
    {Verdict::MissedWing, "missed-wing", QT_TRANSLATE_NOOP("Tr", "Overlooking a wing")},
});
// clang-format on
static_assert(verdictNames.size() == static_cast<std::size_t>(Verdict::MissedWing) + 1,
              "each value needs a row");

const VerdictNames& namesOf(Verdict verdict)
{
    return *std::ranges::find(verdictNames, verdict, &VerdictNames::verdict);
}

} // namespace

QString idOf(Verdict verdict)
{
    return namesOf(verdict).id;
}

std::optional<Verdict> verdictWithId(const QString& id)
{
    for (const VerdictNames& names : verdictNames) {
        if (names.id == id) {
            return names.verdict;
        }
    }
    return std::nullopt;
}

QString titleOf(Verdict verdict)
{
    return Tr::tr(namesOf(verdict).title);
}

Feedback& Feedback::preface(const Prose& sentence)
{
    stages.at(0).text = message = Prose(sentence).add(message);
    return *this;
}

Feedback& Feedback::remark(const Prose& paragraph)
{
    stages.at(0).text = message.addParagraph(paragraph);
    return *this;
}

Feedback& Feedback::append(Stages more, const Prose& teaser)
{
    if (!teaser.isEmpty()) {
        more.at(0).teaser = teaser;
    }
    std::ranges::move(more, std::back_inserter(stages));
    return *this;
}

Feedback feedbackOf(Verdict verdict, const Prose& message, Scene scene)
{
    scene.dimsRest = true;
    return {verdict,
            message,
            {{Stage::Kind::Verdict, Prose(titleOf(verdict)), message, std::move(scene)}}};
}

} // namespace wings
