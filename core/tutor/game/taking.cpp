#include "tutor/game/taking.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"

namespace wings {
namespace {

CandidateSet singlesOnBoard(const Position& position)
{
    CandidateSet singles;
    for (const Technique technique : {Technique::NakedSingle, Technique::HiddenSingle}) {
        for (const Deduction& single : findAll(technique, position)) {
            singles.insert(single.placement.value());
        }
    }
    return singles;
}

} // namespace

Prose takingLabel(const Deduction& step)
{
    if (step.placement) {
        return say(Tr::tr("Enter the %1"), step.placement->digit);
    }
    const DigitSet digits = step.strikes.digits();
    return digits.size() == 1 ? say(Tr::tr("Strike the %1"), digits) : say(Tr::tr("Strike them"));
}

CandidateSet singlesOpenedBy(const Deduction& step, const Position& before)
{
    if (step.placement) {
        return {};
    }
    Position after = before;
    apply(step, after);
    return singlesOnBoard(after) - singlesOnBoard(before);
}

Prose takingReport(const Deduction& step, const CandidateSet& opened)
{
    Prose report = say(Tr::tr("%1."), summaryOf(step));
    if (!opened.empty()) {
        report.addParagraph(say(Tr::tr("**You can now enter %1.**"), opened));
    }
    return report;
}

} // namespace wings
