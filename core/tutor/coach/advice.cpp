#include "tutor/coach/advice.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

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

std::vector<GameMove> helpInSearch(const Exercise& search, const Deduction& wing,
                                   const Position& position)
{
    std::vector<GameMove> help;
    for (int rung = 1; rung <= std::max(1, search.rungs()); ++rung) {
        help.push_back(helpWith(search.hintedWing().value_or(wing), rung, position));
    }
    return help;
}

} // namespace

Position StepList::position() const
{
    Position before = start;
    for (const Deduction& each : std::span(steps).first(isSequence ? chosen : 0)) {
        apply(each, before);
    }
    return before;
}

Offer offerToTake(const Deduction& step, Actor actor)
{
    const DigitSet digits = step.strikes.digits();
    const Prose strike =
        digits.size() == 1 ? say(Tr::tr("Strike the %1"), digits) : say(Tr::tr("Strike them"));
    return {step.placement ? say(Tr::tr("Enter the %1"), step.placement->digit) : strike,
            TakeStep{step, actor}};
}

Advice explanationOf(const Position& position, const Deduction& step)
{
    return {.title = Prose(nameOf(step)),
            .primary = offerToTake(step),
            .stages = walkthrough(position, step),
            .step = step};
}

std::vector<GameMove> helpIn(const Advice& advice, const Position& position)
{
    if (advice.exercise) {
        return helpInSearch(*advice.exercise, advice.step.value(), position);
    }
    if (advice.fault && advice.fault->isHelp) {
        return {{.kind = GameMove::Kind::Hint, .actor = Actor::Coach, .rung = 1}};
    }
    if (advice.hint) {
        // The first only names the pattern. It is told apart from the search, which is rung 1.
        const auto& [ladder, index] = *advice.hint;
        return {helpWith(ladder->step, index == 0 ? 0 : ladder->hints.at(index).rungs, position)};
    }
    if (advice.isRecap || (advice.stages.empty() && !advice.list)) {
        return {};
    }
    if (advice.step) {
        return {helpWith(*advice.step, wholeArgumentRungs, position)};
    }
    GameMove shown{GameMove::Kind::Shown, Actor::Coach};
    for (const Deduction& step : advice.list ? advice.list->steps : std::vector<Deduction>()) {
        shown.subject = shown.subject | givenAwayBy(step, position);
    }
    for (const Stage& stage : advice.stages) {
        shown.subject = shown.subject | stage.scene.struck();
    }
    return {shown};
}

} // namespace wings
