#include "tutor/coach/taking.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"

namespace wings {

Prose takingLabel(const Deduction& step)
{
    if (step.placement) {
        return say(Tr::tr("Enter the %1"), step.placement->digit);
    }
    const DigitSet digits = step.strikes.digits();
    return digits.size() == 1 ? say(Tr::tr("Strike the %1"), digits) : say(Tr::tr("Strike them"));
}

Prose takingReport(const Deduction& step, const CandidateSet& opened)
{
    Prose report = step.cells.empty() && !step.placement
                       ? say(Tr::tr("You struck %1."), step.strikes)
                       : say(Tr::tr("%1."), summaryOf(step));
    if (!opened.empty()) {
        report.addParagraph(say(Tr::tr("**You can now enter %1.**"), opened));
    }
    return report;
}

} // namespace wings
