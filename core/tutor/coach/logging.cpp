#include "tutor/coach/logging.h"

#include "techniques/catalogue.h"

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

GameMove moveFor(void (Game::*member)())
{
    using enum GameMove::Kind;
    if (member == &Game::undo || member == &Game::redo) {
        return {member == &Game::undo ? Undo : Redo};
    }
    return {member == &Game::restart ? Restart : Edit};
}

GameMove moveFor(void (Game::* /*member*/)(const Deduction&), const Deduction& step)
{
    return {.actor = Actor::Coach, .technique = step.technique};
}

GameMove moveFor(void (Game::* /*member*/)(const Position&), const Position& /*position*/)
{
    return {.actor = Actor::Coach};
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
