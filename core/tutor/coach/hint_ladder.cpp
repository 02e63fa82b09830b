#include "tutor/coach/hint_ladder.h"

#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/route.h"
#include "tutor/exercise/hints.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {
namespace {

Stage plainRung(const Position& position, const Prose& title, const Prose& text)
{
    return {
        .kind = Stage::Kind::Hint, .title = title, .text = text, .scene = {.position = position}};
}

Prose presenceOf(const Deduction& step)
{
    switch (stepKindOf(step)) {
    case StepKind::Wing:
        return say(Tr::tr("There is a wing on the board."));
    case StepKind::Chain:
        return say(Tr::tr("The next step is a chain."));
    case StepKind::Net:
        break;
    }
    return say(Tr::tr("The next step is a net."));
}

HintLadder argumentLadder(const Position& position, const Deduction& step, const Prose& opening,
                          const std::vector<HintRung>& rungs)
{
    HintLadder ladder{step, {}, say(Tr::tr("Tell me more"))};
    for (const Hint& hint : searchHints(position, step, rungs)) {
        ladder.rungs.push_back(hint.stages.front());
    }
    ladder.rungs.front().text = Prose(opening).add(ladder.rungs.front().text);
    return ladder;
}

HintLadder argumentLadder(const Position& position, const Deduction& step)
{
    using enum HintRung;
    return argumentLadder(position, step, presenceOf(step), {Exists, Digit, Pivot, Wings});
}

Stage whereRung(const Position& position, const Deduction& step)
{
    const HouseSet houses =
        step.houses.empty() ? HouseSet{House::box(step.cells.first().box())} : step.houses;
    Stage stage = plainRung(position, Prose(nameOf(step)), say(Tr::tr("Look in %1."), houses));
    for (const House house : houses) {
        stage.scene.regions.push_back({house.cells()});
    }
    return stage;
}

HintLadder basicLadder(const Position& position, const Deduction& step, const Prose& text)
{
    return {step,
            {plainRung(position, say(Tr::tr("A simpler step first")), text),
             whereRung(position, step), walkthrough(position, step).front()},
            say(Tr::tr("Tell me more"))};
}

HintLadder revealLadder(const Position& position, const Deduction& step)
{
    const Prose text = say(Tr::tr("I find no wing, chain or net. This position is beyond the "
                                  "tutor, but one digit from the solution will let you go on."));
    return {step,
            {plainRung(position, say(Tr::tr("Beyond the tutor")), text),
             walkthrough(position, step).front()},
            say(Tr::tr("Reveal one digit"))};
}

std::optional<Deduction> stepToHintAt(const Game& game)
{
    const Position& position = game.position();
    if (game.madeFor() && !nextStep(position, hardestAtAGlance)) {
        if (const std::vector<Deduction> ways = waysToOffer(position, game.madeFor());
            !ways.empty()) {
            return ways.front();
        }
    }
    return easiestStep(position);
}

} // namespace

Ladders laddersFor(const Game& game)
{
    const Position& position = game.position();
    const std::optional<Deduction> step = stepToHintAt(game);
    if (!step) {
        return {};
    }
    Ladders hints;
    if (tierOf(step->technique) == Tier::Basic) {
        Prose text = say(
            Tr::tr("Something simpler than a wing is on the board. The technique to try: **%1**."),
            Prose(nameOf(*step)));
        if (const std::vector<Deduction> wings = findWings(position);
            !wings.empty() && stepKindOf(wings.front()) == StepKind::Wing) {
            hints.wing = argumentLadder(position, wings.front());
            text.add(say(Tr::tr("There is a wing as well.")));
        }
        hints.simplest = basicLadder(position, *step, text);
    } else {
        hints.simplest =
            step->placement ? revealLadder(position, *step) : argumentLadder(position, *step);
    }
    if (step->placement) {
        for (Stage& rung : hints.simplest->rungs) {
            rung.scene.veiled = game.blankCells() - rung.scene.involved();
        }
    }
    return hints;
}

HintLadder ladderAgainst(const Position& position, const Deduction& step, Candidate target)
{
    using enum HintRung;
    const Prose opening = say(Tr::tr("**The %1 can go.**"), target);
    HintLadder ladder =
        hasArgument(step)
            ? argumentLadder(position, step, opening, {Exists, Pivot, Wings})
            : basicLadder(position, step,
                          Prose(opening).add(
                              say(Tr::tr("The technique to try: **%1**."), Prose(nameOf(step)))));
    if (!hasArgument(step)) {
        ladder.rungs.front().title = say(Tr::tr("A simple step does it"));
    }
    for (Stage& rung : ladder.rungs) {
        rung.scene.emphases.insert(rung.scene.emphases.begin(), {target, Emphasis::Style::Ringed});
    }
    return ladder;
}

} // namespace wings
