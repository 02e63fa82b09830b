#include "tutor/coach/advice.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"

namespace wings {
namespace {

CandidateSet givenAwayBy(const Deduction& step, const Position& position)
{
    if (tierOf(step.technique) == Tier::Basic) {
        return {};
    }
    return step.placement ? rivalsOf(position, *step.placement) : step.strikes;
}

GameMove helpWith(const Deduction& step, int rung, const Position& position)
{
    const bool isWhole = rung >= wholeArgumentRungs;
    return {.kind = isWhole ? GameMove::Kind::Shown : GameMove::Kind::Hint,
            .actor = Actor::Coach,
            .technique = step.technique,
            .subject = givenAwayBy(step, position),
            .rung = isWhole ? 0 : rung};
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

std::optional<GameMove> helpIn(const Advice& advice, const Position& position)
{
    if (advice.hint) {
        return helpWith(advice.hint->step, advice.hint->rung, position);
    }
    if (advice.wing) {
        return helpWith(*advice.wing, wholeArgumentRungs, position);
    }
    if (advice.stages.empty() && !advice.menu) {
        return std::nullopt;
    }
    GameMove shown{GameMove::Kind::Shown, Actor::Coach};
    for (const Deduction& step : advice.menu ? advice.menu->steps : std::vector<Deduction>()) {
        shown.subject = shown.subject | givenAwayBy(step, position);
    }
    for (const Stage& stage : advice.stages) {
        for (const Emphasis& emphasis : stage.scene.emphases) {
            if (emphasis.style == Emphasis::Style::Struck) {
                shown.subject.insert(emphasis.candidate);
            }
        }
    }
    return shown;
}

std::optional<GameMove> helpTakenIn(const Advice& advice, const Position& position)
{
    if (!advice.hint || !advice.exercise || advice.exercise->rungs() <= advice.hint->rung) {
        return std::nullopt;
    }
    return helpWith(advice.exercise->hintedWing().value_or(advice.hint->step),
                    advice.exercise->rungs(), position);
}

} // namespace wings
