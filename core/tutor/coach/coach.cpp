#include "tutor/coach/coach.h"

#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/advice.h"
#include "tutor/exercise/tasks.h"
#include "tutor/game/faults.h"
#include "tutor/game/game_board.h"
#include "tutor/judge/chain_check.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wings {
namespace {

/// The first that has a search of its own to coach, or null.
const Deduction* firstTaught(const std::vector<Deduction>& steps)
{
    const auto found = std::ranges::find(
        steps, Tier::Wing, [](const Deduction& step) { return tierOf(step.technique); });
    return found == steps.end() ? nullptr : &*found;
}

Prose headingOf(const Route& route)
{
    if (route.ending != Route::Ending::Step) {
        return say(Tr::tr("No wing here"));
    }
    if (beginsWithWing(route.choices)) {
        return say(Tr::tr("A wing is here"));
    }
    return say(stepKindOf(route.choices.front()) == StepKind::Chain ? Tr::tr("A chain is here")
                                                                    : Tr::tr("A net is here"));
}

Remark noProofOf(Candidate target)
{
    return {.title = say(Tr::tr("I find no proof")), .text = noProofText(target)};
}

} // namespace

// ---- Opening a game, and the menu.

Scene Coach::scene() const
{
    if (m_advice.menu) {
        return m_advice.menu->preview(chosen());
    }
    return m_advice.scene ? *m_advice.scene : workScene(m_game);
}

void Coach::open(Game game, MoveLog log)
{
    m_advice = {};
    m_game = std::move(game);
    m_log = std::move(log);
    m_log.catchUp(m_game);
    m_trustsMarks = false;
    m_news = {};
    showMenu();
}

void Coach::show(Advice advice)
{
    logHelp(helpTakenIn(m_advice, m_game.position()));
    m_advice = std::move(advice);
    logHelp(helpIn(m_advice, m_game.position()));
    m_advice.text = std::exchange(m_news, {}).addParagraph(m_advice.text);
    emit adviceChanged();
}

void Coach::followEdit()
{
    if (const Action action = m_advice.afterEdit) {
        action();
        return;
    }
    showMenu();
    if (!clashingCells(m_game.position()).empty()) {
        checkPosition();
    }
}

void Coach::consultWith(const std::function<Action(const Game&)>& work)
{
    m_runner([this, game = m_game, work]() -> Action {
        const Diagnosis diagnosis = diagnose(game.position());
        if (!isSound(diagnosis)) {
            return [this, diagnosis, work] {
                takeUpFault(diagnosis, [this, work] { consultWith(work); });
            };
        }
        return game.isSolved() ? Action([this] { showMenu(); }) : work(game);
    });
}

Offer Coach::question(const QString& label, void (Coach::*answer)(), char key)
{
    return {Prose(label), [this, answer] { (this->*answer)(); }, key};
}

std::vector<Offer> Coach::questions()
{
    std::vector<Offer> all = commonQuestions();
    std::ranges::move(rarerQuestions(), std::inserter(all, all.end() - 1));
    return all;
}

std::vector<Offer> Coach::rarerQuestions()
{
    return {question(Tr::tr("All wings and steps here"), &Coach::listWays, 'A'),
            question(Tr::tr("Solving path"), &Coach::showSolvingPath, 'P'),
            question(Tr::tr("Check my chain"), &Coach::askForChain, 'K'), reviewingGame()};
}

void Coach::showRarerQuestions()
{
    Advice advice{.heading = say(Tr::tr("More")), .close = closing(), .rows = rarerQuestions()};

    if (!m_game.isAtStart()) {
        advice.rows.push_back(restarting());
    }
    show(std::move(advice));
}

// The last is the one that most learners come for.
std::vector<Offer> Coach::commonQuestions()
{
    const auto checkWork = [this] {
        checkPosition(Remark{Mood::Good, {}, say(Tr::tr("No mistakes so far."))});
    };
    return {question(Tr::tr("Hint"), &Coach::giveHint, 'H'),
            question(Tr::tr("Take me to the next wing"), &Coach::goToNextWing, 'N'),
            question(Tr::tr("Search with me"), &Coach::searchForWing, 'S'),
            question(Tr::tr("Is this a wing?"), &Coach::askForClaim, 'I'),
            question(Tr::tr("Ask why"), &Coach::askWhy, 'Y'),
            {say(Tr::tr("Check my work")), checkWork, 'C'},
            question(Tr::tr("Walk me through a wing"), &Coach::walkThroughWing, 'W')};
}

Offer Coach::restarting()
{
    return {say(Tr::tr("Start again")), [this] {
                change(&Game::restart);
                checkPosition(Remark{.text = say(Tr::tr("Undo brings your work back."))});
            }};
}

Offer Coach::reviewingGame()
{
    return {say(Tr::tr("Review my game")),
            [this] {
                if (m_game.isDiagram()) {
                    showMenu(
                        Remark{.text = say(Tr::tr("A diagram is no game, so it has no review."))});
                } else {
                    showMenu();
                    emit gameReviewWanted();
                }
            },
            'R'};
}

void Coach::showMenu(const std::optional<Remark>& remark)
{
    if (m_game.isSolved()) {
        show({.title = say(Tr::tr("Solved")),
              .heading = say(Tr::tr("The puzzle is solved")),
              .text = say(Tr::tr("Every row, column and box holds each digit once.")),
              .secondary = m_game.isAtStart() ? std::vector<Offer>() : std::vector{restarting()},
              .primary = reviewingGame()});
        return;
    }
    Advice advice{.heading = say(Tr::tr("Stuck?")),
                  .remark = remark,
                  .text = remark ? Prose() : say(Tr::tr("Nothing is given away until you ask.")),
                  .rows = commonQuestions()};
    advice.primary = advice.rows.back();
    advice.rows.back() = question(Tr::tr("More…"), &Coach::showRarerQuestions, 0);
    show(std::move(advice));
}

bool Coach::askByKey(char key)
{
    const std::vector<Offer> offers = questions();
    const auto found = std::ranges::find(offers, key, &Offer::key);
    if (found != offers.end()) {
        found->action();
    }
    return found != offers.end();
}

void Coach::checkPosition(const std::optional<Remark>& allIsWell)
{
    checkThen(allIsWell, [this](const Diagnosis& diagnosis) { takeUpFault(diagnosis); });
}

void Coach::checkOwnWork(const std::optional<Remark>& allIsWell)
{
    checkThen(allIsWell, [this, allIsWell](const Diagnosis& diagnosis) {
        if (guessNotes(m_game, diagnosis)) {
            showMenu(allIsWell);
        } else {
            takeUpFault(diagnosis);
        }
    });
}

void Coach::checkThen(const std::optional<Remark>& allIsWell,
                      const std::function<void(const Diagnosis&)>& onFault)
{
    m_runner([this, position = m_game.position(), allIsWell, onFault]() -> Action {
        return [this, allIsWell, onFault, diagnosis = diagnose(position)] {
            // A diagram is not meant to have one solution.
            if (diagnosis.status == Status::Ok || (m_game.isDiagram() && isSound(diagnosis))) {
                showMenu(allIsWell);
            } else {
                onFault(diagnosis);
            }
        };
    });
}

// ---- The move log.

void Coach::logChange(GameMove move)
{
    // A strike that the learner worked out, in an exercise or as a chain, is theirs, even though
    // the coach writes it down.
    if (move.technique && (m_advice.field || (m_advice.exercise && m_advice.exercise->isDone()))) {
        move.actor = Actor::Learner;
    }
    m_log.add(move, m_game);
}

void Coach::logHelp(const std::optional<GameMove>& help)
{
    if (help) {
        m_log.add(*help, m_game);
    }
}

// ---- A position that is at fault, or whose marks may be notes.

void Coach::takeUpFault(const Diagnosis& diagnosis, const Action& resume)
{
    const std::optional<NoteGuess> guess =
        m_trustsMarks ? std::nullopt : guessNotes(m_game, diagnosis);
    if (!guess) {
        showFault(diagnosis, resume, Spoilers::Hidden);
    } else if (guess->isSure) {
        keepAsNotes(guess->cells, resume);
    } else {
        const auto trust = [=, this] {
            m_trustsMarks = true;
            takeUpFault(diagnosis, resume);
        };
        show({.heading = say(Tr::tr("Notes or candidates?")),
              .close = closing(),
              .remark =
                  Remark{.text = say(Tr::tr(
                             "I read a cell's marks as **all** that it can be. If yours are just "
                             "notes, I will move them to the corners and leave them alone."))},
              .secondary = {{say(Tr::tr("They are candidates")), trust}},
              .primary = Offer{say(Tr::tr("They are notes")),
                               [=, this] { keepAsNotes(guess->cells, resume); }}});
    }
}

void Coach::keepAsNotes(CellSet cells, const Action& resume)
{
    change(&Game::turnIntoNotes, cells);
    const Prose news =
        say(Tr::tr("I took your marks for notes. They are now corner notes, which I never read."));
    showMenu(Remark{.text = news});
    if (resume) {
        m_news = news;
        resume();
    } else {
        checkThen(Remark{.text = news}, [this, news](const Diagnosis& diagnosis) {
            m_news = news;
            takeUpFault(diagnosis);
        });
    }
}

void Coach::showFault(const Diagnosis& diagnosis, const Action& resume, Spoilers spoilers)
{
    const std::optional<Diagnosis> discreet =
        spoilers == Spoilers::Hidden ? withoutSpoilers(m_game.position(), diagnosis) : std::nullopt;
    const Diagnosis told = discreet.value_or(diagnosis);
    const Stage stage = faultStage(m_game, told);
    const bool isFault = !isSound(told);
    Advice advice{.heading = say(isFault ? Tr::tr("Something is wrong") : Tr::tr("Take care")),
                  .close = closing(),
                  .remark = Remark{isFault ? Mood::Bad : Mood::Neutral, stage.title, stage.text},
                  .text = resume
                              ? say(Tr::tr("Mend this first: a hint built on it could be false."))
                              : Prose(),
                  .scene = stage.scene};
    // The last of these is the main one.
    std::vector<Offer>& offers = advice.secondary;
    if (doubtsClues(m_game.position(), told) && !blamesMarks(m_game.position(), told)) {
        offers.push_back(
            {say(Tr::tr("Edit the clues")), [this, told] { emit cluesDoubted(told); }});
    }
    // The marks of a diagram are all that it has.
    if (told.repair && !(m_game.isDiagram() && blamesMarks(m_game.position(), told))) {
        offers.push_back(mending(told, resume));
    }
    if (discreet) {
        offers.push_back({say(told.status == Status::Duplicate ? Tr::tr("Show me which is wrong")
                                                               : Tr::tr("Show me where")),
                          [=, this] { showFault(diagnosis, resume, Spoilers::Shown); }});
    }
    if (!isFault) {
        offers.push_back(questions().back());
    }
    if (!offers.empty()) {
        advice.primary = offers.back();
        offers.pop_back();
    }
    // To be told of a mistake that is not in plain sight is help, and the review must say so.
    if (spoilers == Spoilers::Shown || (discreet && isFault && told.status != Status::Duplicate)) {
        logHelp(GameMove{.kind = GameMove::Kind::Hint, .actor = Actor::Coach, .rung = 1});
    }
    // The position is checked again after the next edit. Not so after a clash, which is shown
    // unasked: the learner would be told, unasked, whether the new digit is right.
    if (isFault && told.status != Status::Duplicate) {
        advice.afterEdit = [this] {
            showMenu();
            checkPosition();
        };
    }
    show(std::move(advice));
}

Offer Coach::mending(const Diagnosis& diagnosis, const Action& resume)
{
    return {repairLabel(m_game.position(), diagnosis), [=, this] {
                change(diagnosis.partialNotes ? &Game::jumpTo : &Game::mend,
                       diagnosis.repair->position);
                showMenu();
                if (resume) {
                    resume();
                } else {
                    checkPosition(
                        Remark{Mood::Good, {}, say(Tr::tr("That is mended. Undo takes it back."))});
                }
            }};
}

// ---- Single steps: hinting at one, judging the learner's, explaining it and taking it.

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
        const auto exercise = std::make_shared<Exercise>(Problem{.title = say(Tr::tr("Your idea")),
                                                                 .opening = {text, {position}},
                                                                 .makeTask = claimTask(position),
                                                                 .offersAids = true});
        const auto strike = [this, exercise] {
            const Feedback feedback = exercise->reply().feedback.value();
            takeStep(feedback.wing && feedback.wing->strikes == feedback.strikes
                         ? *feedback.wing
                         : Deduction{.technique = Technique::Chain, .strikes = feedback.strikes});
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

// ---- The way to a wing.

void Coach::walkThroughWing()
{
    walkAlong(routeToNearestWing);
}

void Coach::goToNextWing()
{
    consult(routeToNextWing, [this](const Route& route) { showRouteEnd(route); });
}

void Coach::searchForWing()
{
    consult(routeToNearestWing, [this](const Route& route) {
        if (const Deduction* wing = firstTaught(route.choices)) {
            change(&Game::jumpTo, route.routine.end);
            showSearch(*wing);
        } else {
            showRouteEnd(route);
        }
    });
}

void Coach::showSearch(const Deduction& wing)
{
    change(&Game::fillMarks);
    const Position& position = m_game.position();

    const auto exercise = std::make_shared<Exercise>(
        Problem{.title = say(Tr::tr("Find the %1"), Prose(nameOf(wing.technique))),
                .opening = {patternOf(wing.technique).lookFor(), {position}},
                .makeTask = findOneTask(position, wing, Naming::Named),
                .hints = hintsTowards(position, wing),
                .aids = {true, true, {.twoCandidateCells = true}},
                .offersAids = true});
    const auto strike = [this, exercise] {
        takeStep(exercise->reply().feedback.value().wing.value());
    };
    show({.title = say(Tr::tr("Search with me")),
          .close = closing(),
          .primary = Offer{say(Tr::tr("Make the strike")), strike},
          .hint = GivenHint{wing},
          .exercise = exercise});
}

void Coach::walkAlong(Route (*plan)(const Game&))
{
    consult(plan, [this](const Route& route) {
        if (route.ending == Route::Ending::Step) {
            explainRouteEnd(route);
        } else {
            showRouteEnd(route);
        }
    });
}

void Coach::listWays()
{
    consult([](const Game& game) { return waysOn(game.position()); },
            [this](const std::vector<Deduction>& ways) { showWays(ways); });
}

// The basics are listed only on request, since their singles are digits of the solution.
void Coach::showWays(const std::vector<Deduction>& ways)
{
    Advice advice{.heading = say(Tr::tr("No wing here")), .close = closing()};
    std::vector<Deduction> all = findBasics(m_game.position());
    if (!all.empty() && (ways.empty() || hasArgument(ways.front()))) {
        const Prose label(Tr::tr("Add the %n simpler step(s)", nullptr, std::ssize(all)));
        all.insert(all.end(), ways.begin(), ways.end());
        advice.secondary = {{label, [this, all] { showWays(all); }}};
    }
    if (ways.empty()) {
        advice.remark = Remark{
            .text = say(Tr::tr(
                "No wing strikes anything in this position. Simpler steps may bring one out."))};
        advice.primary = question(Tr::tr("Take me to the next wing"), &Coach::goToNextWing, 'N');
        show(std::move(advice));
        return;
    }
    const auto explainChosen = [this, ways] { show(explanationOf(ways[chosen()])); };
    const auto preview = [position = m_game.position(), ways](int index) {
        return previewScene(position, ways[index]);
    };
    advice.title = say(Tr::tr("On this board"));
    advice.heading = Prose(Tr::tr("%n found, easiest first", nullptr, std::ssize(ways)));
    advice.menu = StepMenu{ways, false, 0, preview, explainChosen};
    advice.secondary.push_back(
        {say(Tr::tr("Take this step")), [this, ways] { takeStep(ways[chosen()]); }});
    advice.primary = Offer{say(Tr::tr("Walk me through it")), explainChosen};
    show(std::move(advice));
}

Offer Coach::listingSteps(const Route& route, void (Coach::*back)(const Route&))
{
    return {say(Tr::tr("List the steps")), [this, route, back] {
                browseSteps({.title = say(Tr::tr("Steps taken")),
                             .close = [this, route, back] { (this->*back)(route); }},
                            route.start, route.routine.steps, 0);
            }};
}

// Explains the route's first wing, with how the puzzle came to it and the others that there are.
void Coach::explainRouteEnd(const Route& route)
{
    change(&Game::jumpTo, route.routine.end);
    Advice advice = explanationOf(route.choices.front());
    advice.text =
        stepsTaken(route).addParagraph(beginsWithWing(route.choices) ? Prose() : outlookOf(route));
    if (!route.routine.steps.empty()) {
        advice.rows.push_back(listingSteps(route, &Coach::explainRouteEnd));
    }
    if (route.choices.size() > 1) {
        advice.rows.push_back(
            {Prose(Tr::tr("Choose among %n steps", nullptr, std::ssize(route.choices))),
             [this, ways = route.choices] { showWays(ways); }});
    }
    show(std::move(advice));
}

// The board is left as it is: to play the routine steps would be to give the solution away.
void Coach::showNoWingNeeded(const Route& route)
{
    const auto finish = [this, end = route.routine.end] {
        change(&Game::jumpTo, end);
        showMenu();
    };
    Advice advice{.heading = say(Tr::tr("No wing needed")),
                  .close = closing(),
                  .remark = Remark{.text = outlookOf(route)},
                  .secondary = {{say(Tr::tr("Finish it for me")), finish}},
                  .primary = question(Tr::tr("Hint"), &Coach::giveHint, 'H')};
    if (!route.extras.empty()) {
        advice.rows = {{say(Tr::tr("Show me a wing anyway")),
                        [this, extra = routeWithoutSteps(route.start, route.extras)] {
                            explainRouteEnd(extra);
                        },
                        'W'}};
    }
    show(std::move(advice));
}

void Coach::showRouteEnd(const Route& route)
{
    if (route.ending == Route::Ending::Solved) {
        showNoWingNeeded(route);
        return;
    }
    change(&Game::jumpTo, route.routine.end);
    Advice advice{.heading = headingOf(route),
                  .close = closing(),
                  .text = stepsTaken(route).addParagraph(outlookOf(route))};
    if (!route.routine.steps.empty()) {
        advice.rows.push_back(listingSteps(route, &Coach::showRouteEnd));
    }
    if (route.ending == Route::Ending::Reveal) {
        advice.primary = Offer{say(Tr::tr("Reveal one digit")),
                               [this, route] { show(explanationOf(route.choices.front())); }};
    } else if (!route.choices.empty()) {
        advice.rows.push_back(question(Tr::tr("Hint"), &Coach::giveHint, 'H'));
        advice.primary = Offer{say(Tr::tr("Walk me through it")),
                               [this, route] { explainRouteEnd(route); }, 'W'};
    }
    if (!route.choices.empty() && tierOf(route.choices.front().technique) == Tier::Wing) {
        advice.rows.push_back(question(Tr::tr("Search with me"), &Coach::searchForWing, 'S'));
        // The learner has asked to find it, so the main button must not give it away.
        advice.rows.push_back(advice.primary.value());
        advice.primary = question(Tr::tr("I have found it"), &Coach::askForClaim, 'I');
    }
    show(std::move(advice));
}

// ---- A candidate or an entry of the learner's choosing.

void Coach::askWhy()
{
    change(&Game::fillMarks);
    showWhyQuestion({}, {});
}

void Coach::showWhyQuestion(const std::optional<Remark>& remark, const CandidateSet& asked)
{
    Scene scene = workScene(m_game);
    scene.ring(asked & m_game.position().candidatesIn(allCells));
    const auto pick = [this](Candidate picked) {
        const Position& position = m_game.position();
        if (position.givens().contains(picked.cell)) {
            showWhyQuestion(
                Remark{.text = say(Tr::tr("%1 is one of the puzzle's clues."), picked.cell)}, {});
        } else if (position.valueAt(picked.cell)) {
            answerWhyEntry(picked);
        } else {
            answerWhy(picked);
        }
    };
    show({.title = say(Tr::tr("Ask why")),
          .heading = say(Tr::tr("Can it go, and why?")),
          .close = closing(),
          .remark = remark,
          .text = say(
              remark
                  ? Tr::tr("Click another to ask about that.")
                  : Tr::tr(
                        "Click any candidate, or a digit that you entered, and I will look for the "
                        "shortest argument against it.")),
          .scene = scene,
          .pick = pick});
}

void Coach::answerWhy(Candidate target)
{
    consult([target](const Game& game) { return stepAgainst(game.position(), target); },
            [this, target](const std::optional<Deduction>& step) {
                if (step) {
                    showRung({ladderAgainst(m_game.position(), *step, target)}, Topic::Target, 0);
                } else {
                    showWhyQuestion(noProofOf(target), {target});
                }
            });
}

// The argument must not rest on the entry itself, so it is sought on the board without it.
void Coach::answerWhyEntry(Candidate entry)
{
    m_runner([this, entry, position = m_game.position()]() -> Action {
        Position without = position;
        without.erase(entry.cell);
        if (!without.has(entry)) {
            const CellSet sameDigit = position.values().cellsWith(entry.digit) & peers(entry.cell);
            return [=, this] {
                showWhyQuestion(
                    Remark{Mood::Bad, say(Tr::tr("The same digit twice")),
                           say(Tr::tr("%1 sees the %2 in %3, so they cannot both be right."),
                               entry.cell, entry.digit, sameDigit)},
                    {});
            };
        }
        if (!isSound(diagnose(without))) {
            return [this, diagnosis = diagnose(position)] {
                takeUpFault(diagnosis, [this] { askWhy(); });
            };
        }
        return [=, this, step = stepAgainst(without, entry)] {
            if (!step) {
                showWhyQuestion(noProofOf(entry), {});
                return;
            }
            change(&Game::jumpTo, without);
            m_news = say(Tr::tr("Your %1 is now out of the cell. Undo puts it back."), entry.digit);
            showRung({ladderAgainst(without, *step, entry)}, Topic::Target, 0);
        };
    });
}

// ---- A chain of the learner's, picked or typed. Its one state is the line of Eureka.

void Coach::askForChain()
{
    consult(std::mem_fn(&Game::position), [this](const Position& /*sound*/) {
        change(&Game::fillMarks);
        showChain({});
    });
}

void Coach::showChain(const QString& text)
{
    Advice advice{.title = say(Tr::tr("Check my chain")),
                  .heading = say(Tr::tr("Link by link")),
                  .close = closing(),
                  .field =
                      Field{Tr::tr("The chain in Eureka notation"), "(5=3)r1c2 - (3)r1c5 = (3)r4c5",
                            text, [this](const QString& typed) { showChain(typed); }},
                  .scene = Scene{m_game.position()}};
    const Chain nodes = chainIn(text);
    if (text.trimmed().isEmpty()) {
        advice.text = say(Tr::tr(
            "Click its candidates in order. The first two must be an "
            "**either-or**: one of them is true. "
            "Then comes a **not both**, then an either-or, and so on.\n\nOr "
            "type or paste it, with = for an either-or and - for a not both, and press Enter."));
    } else {
        const ChainCheck found = checkChain(m_game.position(), text);
        advice.remark = Remark{found.mood, found.title, found.text};
        advice.scene = found.scene;
        advice.rows = {{say(Tr::tr("Take back the last")),
                        [this, nodes] {
                            showChain(eurekaOf(
                                std::span(nodes).first(nodes.size() - (nodes.empty() ? 0 : 1))));
                        }},
                       {say(Tr::tr("Start afresh")), [this] { showChain({}); }}};
        if (found.step) {
            const Deduction all{.technique = Technique::Chain, .strikes = found.strikes};
            const auto walk = [this, text, step = *found.step] {
                Advice argument = explanationOf(step);
                argument.close = [this, text] { showChain(text); };
                show(std::move(argument));
            };
            advice.secondary = {{say(Tr::tr("Walk me through it")), walk}};
            advice.primary = Offer{takingLabel(all), [this, all] { takeStep(all); }};
        }
    }
    advice.pick = [this, nodes](Candidate picked) {
        if (m_game.position().has(picked)) {
            showChain(eurekaOf(withPick(m_game.position(), nodes, picked)));
        }
    };
    show(std::move(advice));
}

} // namespace wings
