#include "tutor/coach/hint_ladder.h"

#include "solve/path.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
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

HintLadder argumentLadder(const Position& position, const Deduction& step)
{
    using enum HintRung;
    HintLadder ladder{step, {}, say(Tr::tr("Tell me more"))};
    for (const Hint& hint : searchHints(position, step, {Exists, Digit, Pivot, Wings})) {
        ladder.rungs.push_back(hint.stages.front());
    }
    Prose& opening = ladder.rungs.front().text;
    opening = say(tierOf(step.technique) == Tier::Wing
                      ? Tr::tr("There is a wing on the board.")
                      : Tr::tr("No wing applies here, but a chain does."))
                  .add(opening);
    return ladder;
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

HintLadder basicLadder(const Position& position, const Deduction& step, bool wingToo)
{
    Prose text =
        say(Tr::tr("Something simpler than a wing is on the board. The technique to try: **%1**."),
            Prose(nameOf(step)));
    if (wingToo) {
        text.add(say(Tr::tr("There is a wing as well.")));
    }
    return {step,
            {plainRung(position, say(Tr::tr("A simpler step first")), text),
             whereRung(position, step), walkthrough(position, step).front()},
            say(Tr::tr("Tell me more"))};
}

HintLadder revealLadder(const Position& position, const Deduction& step)
{
    const Prose text = say(Tr::tr("No wing or chain applies. This position is beyond what the "
                                  "tutor teaches, but one digit from the solution will let you go "
                                  "on."));
    return {step,
            {plainRung(position, say(Tr::tr("Beyond the tutor")), text),
             walkthrough(position, step).front()},
            say(Tr::tr("Reveal one digit"))};
}

} // namespace

Ladders laddersFor(const Game& game)
{
    const Position& position = game.position();
    const std::optional<Deduction> step = nextStep(position);
    if (!step) {
        return {};
    }
    Ladders hints;
    if (tierOf(step->technique) == Tier::Basic) {
        if (const std::vector<Deduction> wings = findWings(position); !wings.empty()) {
            hints.wing = argumentLadder(position, wings.front());
        }
        hints.simplest = basicLadder(position, *step, hints.wing.has_value());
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

} // namespace wings
