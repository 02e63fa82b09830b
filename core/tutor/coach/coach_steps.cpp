#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/coach.h"
#include "tutor/coach/taking.h"
#include "tutor/exercise/judged_tasks.h"
#include "tutor/game/work_scene.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>

namespace wings {

// The coach on single steps: hinting at one, judging the learner's, explaining it and taking it.

void Coach::giveHint()
{
    consult(laddersFor, [this](const Ladders& hints) {
        if (hints.simplest) {
            showRung(hints, Topic::WayOn, m_game.hintLevel());
        } else {
            goToNextWing();
        }
    });
}

void Coach::showRung(const Ladders& hints, Topic topic, int level)
{
    const HintLadder& ladder = topic == Topic::Wing ? *hints.wing : *hints.simplest;
    const Deduction& step = ladder.step;
    const Stage& rung = ladder.rungs.at(level);
    Advice advice{.heading = Prose(Tr::tr("Hint %1 of %2").arg(level + 1).arg(ladder.rungs.size())),
                  .close = closing(),
                  .remark = Remark{.title = rung.title, .text = rung.text},
                  .scene = rung.scene,
                  .hint = GivenHint{step, level + 1}};
    if (level + 1 < std::ssize(ladder.rungs)) {
        advice.primary =
            Offer{ladder.moreLabel, [=, this] { showRung(hints, topic, level + 1); }, 'H'};
    } else if (hasArgument(step)) {
        advice.primary = Offer{say(Tr::tr("Show the argument")),
                               [this, step] { show(explanationOf(step)); }, 'H'};
    } else {
        advice.primary = Offer{takingLabel(step), [this, step] { takeStep(step); }, 'H'};
    }
    // A pattern of candidates cannot be hunted for, or struck from, in blank cells.
    if (!step.placement && !m_game.blankCells().empty() && !m_game.isDiagram()) {
        change(&Game::fillMarks);
        advice.text = say(Tr::tr("This step needs marks, so they are now filled in."));
    }
    if (topic == Topic::Target) {
        advice.close = [this] { askWhy(); };
    }
    if (topic == Topic::Target && hasArgument(step) && level + 1 < std::ssize(ladder.rungs)) {
        advice.secondary = {
            {say(Tr::tr("Show the argument")), [this, step] { show(explanationOf(step)); }, 'W'}};
    } else if (level == 0 && tierOf(step.technique) == Tier::Wing) {
        advice.secondary = {
            {say(Tr::tr("Search with me")), [this, step] { showSearch(step); }, 'S'}};
    }
    if (topic == Topic::WayOn) {
        change(&Game::setHintLevel, level);
        if (level == 0 && hints.wing) {
            advice.secondary = {{say(Tr::tr("Hint at the wing instead")),
                                 [this, hints] { showRung(hints, Topic::Wing, 0); }}};
        }
    }
    show(std::move(advice));
}

void Coach::askForClaim()
{
    consult(std::mem_fn(&Game::position), [this](const Position& position) {
        change(&Game::fillMarks);
        const Prose text = say(Tr::tr(
            "Click the cells of your idea, in any order. You need not say which is the {pivot}, "
            "and it need not be a pattern with a name."));
        const auto exercise = std::make_shared<Exercise>(
            Problem{say(Tr::tr("Your idea")), {text, {position}}, copiesOf(ClaimTask(position))});
        const auto strike = [this, exercise] {
            const Verdict verdict = exercise->reply().verdict.value();
            takeStep(verdict.wing && verdict.wing->strikes == verdict.strikes
                         ? *verdict.wing
                         : Deduction{.technique = Technique::Chain, .strikes = verdict.strikes});
        };
        show({.title = say(Tr::tr("Is this a wing?")),
              .close = closing(),
              .primary = Offer{say(Tr::tr("Make the strike")), strike},
              .exercise = exercise});
    });
}

Advice Coach::explanationOf(const Deduction& step)
{
    return {.title = Prose(nameOf(step)),
            .close = closing(),
            .primary = Offer{takingLabel(step), [this, step] { takeStep(step); }},
            .stages = walkthrough(m_game.position(), step),
            .wing = hasArgument(step) ? std::optional(step) : std::nullopt};
}

void Coach::takeStep(const Deduction& step)
{
    CandidateSet opened;
    for (const Deduction& single : singlesOpenedBy(step.strikes, m_game.position())) {
        opened.insert(*single.placement);
    }
    change(&Game::take, step);
    const Remark done{.text = takingReport(step, opened)};
    if (tierOf(step.technique) == Tier::Basic || m_game.isSolved()) {
        showMenu(done);
        return;
    }
    Scene scene = workScene(m_game);
    scene.ring(opened);
    show({.heading = say(step.placement ? Tr::tr("Entered") : Tr::tr("Struck")),
          .close = closing(),
          .remark = done,
          .secondary = {{say(Tr::tr("Carry on by myself")), closing()}},
          .primary = Offer{say(Tr::tr("On to the next step")),
                           [this] { walkAlong(routeToNextWing); }, 'W'},
          .scene = scene});
}

void Coach::showSolvingPath()
{
    consult([](const Game& game) { return easiestPath(game.position()); },
            [this](const Path& path) {
                if (path.steps.empty()) {
                    goToNextWing();
                    return;
                }
                const auto hard = std::ranges::find_if(path.steps, [](const Deduction& step) {
                    return tierOf(step.technique) != Tier::Basic;
                });
                browseSteps({.title = say(Tr::tr("Solving path")),
                             .close = closing(),
                             .text = overviewOf(path)},
                            m_game.position(), path.steps,
                            hard == path.steps.end() ? 0
                                                     : static_cast<int>(hard - path.steps.begin()));
            });
}

void Coach::browseSteps(const Advice& frame, const Position& start,
                        const std::vector<Deduction>& steps, int chosen)
{
    const auto before = [start, steps](int index) { return positionBefore(start, steps, index); };
    const auto goThere = [this, before] {
        change(&Game::jumpTo, before(this->chosen()));
        showMenu(Remark{.text = say(Tr::tr("Undo returns to where you were."))});
    };
    const auto explainIt = [=, this] {
        const int index = this->chosen();
        const auto toList = [=, this] { browseSteps(frame, start, steps, index); };
        const Deduction& step = steps[index];
        show({.title = Prose(nameOf(step)),
              .close = toList,
              .primary = Offer{say(Tr::tr("Back to the list")), toList},
              .stages = walkthrough(before(index), step),
              .wing = hasArgument(step) ? std::optional(step) : std::nullopt});
    };
    Advice advice = frame;
    advice.heading = Prose(Tr::tr("%n step(s)", nullptr, std::ssize(steps)));
    advice.menu = {steps, true, chosen,
                   [before, steps](int index) { return previewScene(before(index), steps[index]); },
                   goThere};
    advice.secondary = {{say(Tr::tr("Explain this step")), explainIt}};
    advice.primary = Offer{say(Tr::tr("Play on from here")), goThere};
    show(std::move(advice));
}

} // namespace wings
