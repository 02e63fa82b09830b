#include "tutor/explain/verdict.h"

#include "text/tr.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace wings {
namespace {

struct JudgementNames {
    Judgement judgement;
    const char* id;
    const char* title;
};

// clang-format off
constexpr auto judgementNames = std::to_array<JudgementNames>({
    {Judgement::Correct, "correct", QT_TRANSLATE_NOOP("Tr", "Correct")},
    {Judgement::Sound, "sound", QT_TRANSLATE_NOOP("Tr", "Sound logic")},
    {Judgement::NotBivalue, "not-bivalue", QT_TRANSLATE_NOOP("Tr", "A cell has the wrong number of candidates")},
    {Judgement::PivotHasThirdDigit, "xyz-wing", QT_TRANSLATE_NOOP("Tr", "The {pivot} has the third digit too")},
    {Judgement::WingUnseen, "wing-unseen", QT_TRANSLATE_NOOP("Tr", "A {wing} does not see the {pivot}")},
    {Judgement::WrongPivot, "wrong-pivot", QT_TRANSLATE_NOOP("Tr", "Another cell is the {pivot}")},
    {Judgement::TooManyDigits, "too-many-digits", QT_TRANSLATE_NOOP("Tr", "The cells hold too many digits")},
    {Judgement::SamePivotDigit, "same-pivot-digit", QT_TRANSLATE_NOOP("Tr", "Both {wings} share the same {pivot} digit")},
    {Judgement::NoThirdDigit, "no-third-digit", QT_TRANSLATE_NOOP("Tr", "Two of the cells are the same pair")},
    {Judgement::NakedTriple, "naked-triple", QT_TRANSLATE_NOOP("Tr", "The cells share one row, column or box")},
    {Judgement::OtherPattern, "other-pattern", QT_TRANSLATE_NOOP("Tr", "The cells are a different pattern")},
    {Judgement::NotSamePair, "not-same-pair", QT_TRANSLATE_NOOP("Tr", "The {wings} are not the same pair")},
    {Judgement::ThirdPlace, "third-place", QT_TRANSLATE_NOOP("Tr", "The link digit has another place")},
    {Judgement::LinkUnseen, "link-unseen", QT_TRANSLATE_NOOP("Tr", "An end of the link does not see its {wing}")},
    {Judgement::TwoLooseDigits, "two-loose-digits", QT_TRANSLATE_NOOP("Tr", "Two digits could be used twice")},
    {Judgement::NotARing, "not-a-ring", QT_TRANSLATE_NOOP("Tr", "A digit of a ring could be used twice")},
    {Judgement::BrokenLink, "broken-link", QT_TRANSLATE_NOOP("Tr", "The cells are not joined up")},
    {Judgement::EndsDiffer, "ends-differ", QT_TRANSLATE_NOOP("Tr", "The ends come to different digits")},
    {Judgement::OddRemotePair, "odd-remote-pair", QT_TRANSLATE_NOOP("Tr", "A Remote Pair with an odd number of cells")},
    {Judgement::NotProved, "not-proved", QT_TRANSLATE_NOOP("Tr", "The cells do not prove it")},
    {Judgement::NothingToStrike, "nothing-to-strike", QT_TRANSLATE_NOOP("Tr", "The kill zone has nothing to strike")},
    {Judgement::WrongDigit, "wrong-digit", QT_TRANSLATE_NOOP("Tr", "Striking the wrong digit")},
    {Judgement::LinkDigit, "link-digit", QT_TRANSLATE_NOOP("Tr", "Striking the link digit")},
    {Judgement::OutsideKillZone, "outside-kill-zone", QT_TRANSLATE_NOOP("Tr", "A cell outside the kill zone")},
    {Judgement::PivotUnseen, "pivot-unseen", QT_TRANSLATE_NOOP("Tr", "The target does not see the {pivot}")},
    {Judgement::PatternCell, "pattern-cell", QT_TRANSLATE_NOOP("Tr", "Striking inside the pattern")},
    {Judgement::BothEnds, "both-ends", QT_TRANSLATE_NOOP("Tr", "Believing both {wings} hold the digit")},
    {Judgement::OneEndOnly, "one-end-only", QT_TRANSLATE_NOOP("Tr", "Striking what only one end rules out")},
    {Judgement::NotACandidate, "not-a-candidate", QT_TRANSLATE_NOOP("Tr", "Striking a digit that is not there")},
    {Judgement::MissedTarget, "missed-target", QT_TRANSLATE_NOOP("Tr", "Missing a target")},
    {Judgement::WrongFollow, "wrong-follow", QT_TRANSLATE_NOOP("Tr", "Losing track of a case")},
    {Judgement::MissedZoneCell, "missed-zone-cell", QT_TRANSLATE_NOOP("Tr", "Missing part of the kill zone")},
    {Judgement::RealCalledFake, "real-called-fake", QT_TRANSLATE_NOOP("Tr", "Calling a real pattern a fake")},
    {Judgement::MissedWing, "missed-wing", QT_TRANSLATE_NOOP("Tr", "Overlooking a wing")},
});
// clang-format on
static_assert(judgementNames.size() == static_cast<std::size_t>(Judgement::MissedWing) + 1,
              "each value needs a row");

const JudgementNames& namesOf(Judgement judgement)
{
    return *std::ranges::find(judgementNames, judgement, &JudgementNames::judgement);
}

} // namespace

QString idOf(Judgement judgement)
{
    return namesOf(judgement).id;
}

std::optional<Judgement> judgementWithId(const QString& id)
{
    for (const JudgementNames& names : judgementNames) {
        if (names.id == id) {
            return names.judgement;
        }
    }
    return std::nullopt;
}

QString titleOf(Judgement judgement)
{
    return Tr::tr(namesOf(judgement).title);
}

Verdict& Verdict::preface(const Prose& sentence)
{
    stages.at(0).text = message = Prose(sentence).add(message);
    return *this;
}

Verdict& Verdict::remark(const Prose& paragraph)
{
    stages.at(0).text = message.addParagraph(paragraph);
    return *this;
}

Verdict& Verdict::append(Stages more, const Prose& teaser)
{
    if (!teaser.isEmpty()) {
        more.at(0).teaser = teaser;
    }
    std::ranges::move(more, std::back_inserter(stages));
    return *this;
}

Verdict verdictOf(Judgement judgement, const Prose& message, Scene scene)
{
    scene.dimsRest = true;
    return {judgement,
            message,
            {{Stage::Kind::Verdict, Prose(titleOf(judgement)), message, std::move(scene)}}};
}

} // namespace wings
