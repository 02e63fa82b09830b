#include "tutor/coach/hinting.h"

#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/route.h"
#include "tutor/exercise/tasks.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {
namespace {

Stage plainHintStage(const Position& position, const Prose& title, const Prose& text)
{
    return {
        .kind = Stage::Kind::Hint, .title = title, .text = text, .scene = {.position = position}};
}

Hints argumentHints(const Position& position, const Deduction& step, const Prose& opening,
                    const std::vector<HintRung>& rungs)
{
    Hints hints = searchHints(position, step, rungs);
    Prose& text = hints.front().stages.front().text;
    text = Prose(opening).add(text);
    return hints;
}

/// A wing's further hints are within its search.
Hints hintsOnWay(const Position& position, const Deduction& step)
{
    using enum HintRung;
    return argumentHints(position, step, presenceOf(step),
                         tierOf(step.technique) == Tier::Wing
                             ? std::vector{Exists, Search}
                             : std::vector{Exists, Digit, Pivot, Wings});
}

Hints basicHints(const Position& position, const Deduction& step, const Prose& title, Prose text)
{
    const HouseSet houses =
        step.houses.empty() ? HouseSet{House::box(step.cells.first().box())} : step.houses;
    Stage where = plainHintStage(position, Prose(nameOf(step)), say(Tr::tr("Look in %1."), houses));
    for (const House house : houses) {
        where.scene.regions.push_back({house.cells()});
    }
    text.add(say(Tr::tr("The technique to try: **%1**."), Prose(nameOf(step))));
    return {{1, {plainHintStage(position, title, text)}},
            {2, {where}},
            {3, walkthrough(position, step)}};
}

Hints revealHints(const Position& position, const Deduction& step)
{
    return {{1, {plainHintStage(position, say(Tr::tr("Beyond the tutor")), presenceOf(step))}},
            {2, walkthrough(position, step)}};
}

} // namespace

std::shared_ptr<const Ladder> ladderToWayOn(const Game& game)
{
    const Position& position = game.position();
    const std::optional<Deduction> step = easiestStep(position, game.madeFor());
    if (!step) {
        return nullptr;
    }
    Ladder ladder{.step = *step, .isWayOn = true};
    if (tierOf(step->technique) == Tier::Basic) {
        const std::vector<Deduction> wings = findWings(position);
        if (beginsWithWing(wings)) {
            ladder.wingBeside = std::make_shared<Ladder>(
                Ladder{wings.front(), hintsOnWay(position, wings.front())});
        }
        ladder.hints = basicHints(position, *step, say(Tr::tr("A simpler step first")),
                                  ladder.wingBeside
                                      ? say(Tr::tr("There is a wing as well, but this is easier."))
                                      : Prose());
    } else {
        ladder.hints = step->placement ? revealHints(position, *step) : hintsOnWay(position, *step);
    }
    // A single is hinted at without filling in the blank cells.
    for (Hint& hint : step->placement ? std::span(ladder.hints) : std::span<Hint>()) {
        Scene& scene = hint.stages.front().scene;
        scene.veiled = game.blankCells() - scene.involved();
    }
    return std::make_shared<Ladder>(std::move(ladder));
}

std::shared_ptr<const Ladder> ladderAgainst(const Position& position, const Deduction& step,
                                            Candidate target)
{
    using enum HintRung;
    const Prose opening = say(Tr::tr("**The %1 can go.**"), target);
    Hints hints = hasArgument(step)
                      ? argumentHints(position, step, opening, {Exists, Pivot, Wings})
                      : basicHints(position, step, say(Tr::tr("A simple step does it")), opening);
    for (Hint& hint : hints) {
        std::vector<Emphasis>& emphases = hint.stages.front().scene.emphases;
        emphases.insert(emphases.begin(), {target, Emphasis::Style::Ringed});
    }
    return std::make_shared<Ladder>(Ladder{step, std::move(hints)});
}

Advice hintAdvice(const ShowHint& shown)
{
    const auto& [ladder, index] = shown;
    const Deduction& step = ladder->step;
    const Stage& stage = ladder->hints.at(index).stages.front();
    Advice advice{.heading = Prose(Tr::tr("Hint %1").arg(index + 1)),
                  .remark = Remark{.title = stage.title, .text = stage.text},
                  .scene = stage.scene,
                  .hint = shown};
    const Offer argument{say(Tr::tr("Show the argument")), Explain{step}};
    if (index + 1 == std::ssize(ladder->hints)) {
        advice.primary = hasArgument(step) ? argument : offerToTake(step);
        advice.nextHint = advice.primary->command;
        return advice;
    }
    advice.nextHint = ShowHint{ladder, index + 1};
    if (ladder->hints[index + 1].startsSearch) {
        advice.text = say(Tr::tr("With the next hint, we search for it together."));
    } else if (tierOf(step.technique) == Tier::Reveal) {
        advice.text = say(Tr::tr("The next hint is that digit."));
    } else if (!ladder->isWayOn && hasArgument(step)) {
        advice.offers.push_back(argument);
    } else if (index == 0 && ladder->isWayOn && tierOf(step.technique) == Tier::Basic) {
        advice.offers.push_back(ladder->wingBeside ? Offer{say(Tr::tr("Hint at the wing instead")),
                                                           ShowHint{ladder->wingBeside}}
                                                   : offerToSkip());
    }
    return advice;
}

Advice searchAdvice(const Position& position, const Deduction& wing)
{
    return {.title = say(Tr::tr("Search with me")),
            .primary = Offer{say(Tr::tr("Next")), Ask::EndSearch},
            .exercise = std::make_shared<Exercise>(
                Problem{.title = say(Tr::tr("Find the %1"), Prose(nameOf(wing.technique))),
                        .opening = {patternOf(wing.technique).lookFor(), {position}},
                        .makeTask = findOneTask(position, wing, Naming::Named),
                        .hints = hintsTowards(position, wing),
                        .aids = {true, true, {.twoCandidateCells = true}},
                        .offersAids = true}),
            .step = wing};
}

} // namespace wings
