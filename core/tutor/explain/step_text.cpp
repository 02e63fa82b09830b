#include "tutor/explain/step_text.h"

#include "text/tr.h"

#include <algorithm>

namespace wings {
namespace {

Prose lossClause(const Losses& losses)
{
    const CandidateSet lost = losses.candidates();
    const Inference& first = losses.inferences.front();
    const auto [cell, digit] = first.candidate;
    if (!losses.cause) {
        return say(Tr::tr("%1 loses its %2, because one of %3 must take it"), cell, digit,
                   std::get<DigitsUsedUp>(first.reason).cells);
    }
    if (std::holds_alternative<CellTaken>(first.reason)) {
        return say(Tr::tr("%1 is not %2, because it is %3"), cell, oneOf(lost.digits()),
                   losses.cause->digit);
    }
    const auto* seen = std::get_if<SeesTrue>(&first.reason);
    if (seen && lost.size() == 1) {
        return say(Tr::tr("%1 loses its %2, because it shares %3 with %4"), cell, digit,
                   seen->house, seen->cause.cell);
    }
    return say(Tr::tr("%1 (loses its|lose their) %2, because (it|each of them) sees %3", nullptr,
                      lost.size()),
               lost.cells(), digit, losses.cause->cells);
}

Prose outcomeText(const CaseStep& step)
{
    if (step.isContradiction()) {
        return say(Tr::tr("Now **%1**. That cannot be."), lackIn(*step.split));
    }
    const Prose statement = statementOf(step.outcome->candidates());
    const auto [digit, cells] = *step.outcome;
    if (const auto* byHouse = std::get_if<HouseSplit>(&*step.split)) {
        return say(
            step.losses.empty()
                ? Tr::tr("%3 has %4 place(s) left for %2, so **%1**.", nullptr, cells.size())
                : Tr::tr("That leaves %4 place(s) for %2 in %3, so **%1**.", nullptr, cells.size()),
            statement, digit, byHouse->house, cells.size());
    }
    return !step.losses.empty() && step.losses.back().candidates().cells() == cells
               ? say(Tr::tr("It has one candidate left, so **%1**."), statement)
               : say(Tr::tr("%1 has one candidate left, so **it is %2**."), cells, digit);
}

} // namespace

Prose statementOf(const CandidateSet& options)
{
    return say(Tr::tr("%1 is %2"), oneOf(options.cells()), oneOf(options.digits()));
}

Prose stepText(std::span<const CaseStep> steps, int index, bool areNumbered)
{
    const CaseStep& step = steps[index];
    Prose text;
    for (const Losses& losses : step.losses) {
        const auto source =
            std::ranges::find(steps.first(index), losses.cause, &CaseStep::outcome) - steps.begin();
        const auto number = source == index ? 0 : source + 1;
        Prose clause = lossClause(losses);
        if (areNumbered && losses.cause && number != index) {
            clause.add(Prose(number == 0 ? Tr::tr("(supposed)") : Tr::tr("(step %1)").arg(number)));
        }
        text.addLine(say(text.isEmpty() ? Tr::tr("Then %1.") : Tr::tr("Also, %1."), clause));
    }
    const Prose outcome = step.split ? outcomeText(step) : Prose();
    return step.losses.size() > 1 ? text.addLine(outcome) : text.add(outcome);
}

Prose lackIn(const Split& emptied)
{
    const auto* byHouse = std::get_if<HouseSplit>(&emptied);
    return byHouse ? say(Tr::tr("%1 has no place left for %2"), byHouse->house, byHouse->digit)
                   : say(Tr::tr("%1 has no candidate left"), std::get<CellSplit>(emptied).cell);
}

} // namespace wings
