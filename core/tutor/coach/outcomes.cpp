#include "tutor/coach/outcomes.h"

#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/route.h"
#include "tutor/exercise/task.h"
#include "tutor/game/game_board.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/progress/statistics.h"
#include "tutor/review/telling.h"

#include <algorithm>

namespace wings {
namespace {

Prose helpBehind(const Impasse& impasse)
{
    if (impasse.outcome == Impasse::Outcome::AfterMistake) {
        return say(Tr::tr("after a wrong try"));
    }
    if (impasse.outcome == Impasse::Outcome::Found) {
        return say(Tr::tr("with no hint"));
    }
    return say(impasse.hints > 0 ? Tr::tr("with %n hint(s)", nullptr, impasse.hints)
                                 : Tr::tr("with some help"));
}

/// The step on the learner's own board. Only its own cells show what the basics leave of them, as
/// the learner must have seen that much.
Scene drawnOnWork(const Game& game, const Reasoning& reasoning)
{
    const Position& position = game.position();
    Scene scene = previewScene(reasoning.position, reasoning.step);
    scene.position = position;
    for (const Cell cell : reasoning.step.cells & position.emptyCells()) {
        scene.position.setCandidates(cell, reasoning.position.candidates(cell));
    }
    std::erase_if(scene.emphases, [&](const Emphasis& each) {
        return position.valueAt(each.candidate.cell).has_value();
    });
    scene.targets |= reasoning.step.strikes.cells();
    scene.veiled = game.blankCells() - reasoning.step.cells - reasoning.step.strikes.cells();
    scene.sightOfTargets.clear();
    scene.cases.clear();
    scene.chainView.reset();
    scene.dimsRest = false;
    return scene;
}

/// What the routine steps make of a position, if they fill a cell. The solution has no part in it.
Prose payoffOf(const Position& position)
{
    const Path path = routineSteps(position);
    if (path.end.filledCells() == position.filledCells()) {
        return {};
    }
    if (!path.end.isFull() || !clashingCells(path.end).empty()) {
        return say(Tr::tr("Simple steps can now go on."));
    }
    const int left = position.emptyCells().size();
    return say(std::ssize(path.steps) == left
                   ? Tr::tr("Singles are now enough for the last %n cell(s).", nullptr, left)
                   : Tr::tr("Simple steps are now enough for the last %n cell(s).", nullptr, left));
}

Advice breakthroughAdvice(const Game& game, const Breakthrough& breakthrough)
{
    const auto& [position, step, leadUp] = breakthrough.reasoning;
    const Offer playOut{say(Tr::tr("Play them out")), Ask::PlayOut};
    Advice advice{.remark = breakthrough.remark, .isAnswer = false, .isRecap = true};
    if (hasArgument(step) && !step.cells.empty()) {
        advice.emblem = previewScene(position, step);
        advice.step = step;
        advice.offers = {{say(Tr::tr("See why")), ShowStages{walkthrough(position, step), step}}};
        advice.scene = breakthrough.isFresh
                           ? std::optional(drawnOnWork(game, breakthrough.reasoning))
                           : std::nullopt;
    }
    if (!breakthrough.isFresh) {
        advice.text = say(Tr::tr("Play on, or leave the simple steps to me."));
        advice.primary = playOut;
        return advice;
    }
    Position after = game.position();
    if (const CandidateSet left = step.strikes & after.candidatesIn(allCells); !left.empty()) {
        advice.text = say(Tr::tr("It also strikes %1."), left);
    }
    after.strike(step.strikes);
    if (const Prose payoff = payoffOf(after); payoff.isEmpty()) {
        advice.text.add(
            say(Tr::tr("That fills no cell yet, but it may open the way for another step.")));
    } else {
        advice.text.add(payoff);
        advice.primary = playOut;
    }
    return advice;
}

} // namespace

Breakthrough breakthroughIn(const Moment& found)
{
    const auto& impasse = std::get<Impasse>(found.event);
    const Prose how = impasse.searched ? say(Tr::tr("%1, %2."), Prose(clockText(*impasse.searched)),
                                             helpBehind(impasse))
                                       : say(Tr::tr("You did it %1."), helpBehind(impasse));
    return {found.reasoning.value(), {Mood::Good, creditForFinding(found.reasoning->step), how}};
}

Remark reportOfTaking(const Deduction& step)
{
    return {.text = step.cells.empty() && !step.placement
                        ? say(Tr::tr("You struck %1."), step.strikes)
                        : say(Tr::tr("%1."), headlineOf(step))};
}

Advice restingAdvice(const Game& game, const std::optional<Deal>& deal,
                     const std::optional<Breakthrough>& breakthrough)
{
    if (breakthrough) {
        return breakthroughAdvice(game, *breakthrough);
    }
    Advice advice{.heading = say(Tr::tr("Your move")),
                  .text = say(Tr::tr("Nothing is given away until you ask.")),
                  .isAnswer = false};
    if (!game.blankCells().empty() && !game.isDiagram()) {
        advice.offers = {{say(Tr::tr("Fill in marks")), Ask::FillMarks}};
    }
    if (deal && deal->wing) {
        advice.heading = say(Tr::tr("Your goal"));
        advice.text = say(Tr::tr("Simple steps do not finish this grid. Find the **%1** that opens "
                                 "it, and make its strike."),
                          Prose(nameOf(*deal->wing)));
        if (wingsOfGame(*deal->wing).size() > 1) {
            advice.text.add(say(Tr::tr("You may need a simpler wing on the way.")));
        }
    }
    if (deal && deal->hasSeveralWings) {
        advice.heading = say(Tr::tr("Your goal"));
        advice.text =
            say(Tr::tr("Simple steps run out more than once in this grid. Each time, find a "
                       "wing that gets it going again."));
    }
    if (deal && !deal->lesson.isEmpty() && !findBasics(game.position()).empty()) {
        advice.text.addParagraph(
            say(Tr::tr("You may leave the simple steps to me. That does not count as help.")));
        advice.primary = offerToSkip();
    }
    return advice;
}

Advice solvedAdvice(const Game& game, const std::optional<Deal>& deal, const GameReview* review)
{
    Advice advice{
        .title = say(Tr::tr("Solved")), .scene = Scene{game.position()}, .isAnswer = false};
    if (review == nullptr) {
        return advice;
    }
    advice.remark = Remark{Mood::Good, headlineOf(*review)};
    std::vector<Deduction> found;
    for (const Moment& moment : review->impassesPassed()) {
        if (std::get<Impasse>(moment.event).isUsed() && moment.reasoning &&
            tierOf(moment.reasoning->step.technique) == Tier::Wing) {
            found.push_back(moment.reasoning->step);
            advice.emblem = previewScene(moment.reasoning->position, moment.reasoning->step);
        }
    }
    advice.remark->text = found.empty()
                              ? say(Tr::tr("Every row, column and box holds each digit once."))
                              : say(Tr::tr("You found %1."), tallyOf(found));
    if (review->duration > PlayTime()) {
        advice.remark->text.addLine(
            Prose(Tr::tr("Your time: %1.").arg(clockText(*review->duration))));
    }
    if (!game.isDiagram()) {
        advice.offers = {{say(Tr::tr("Review my game")), Leave::ToReview}};
    }
    if (!game.isAtStart()) {
        advice.offers.insert(advice.offers.begin(), {say(Tr::tr("Start again")), Ask::Restart});
    }
    advice.primary = Offer{onwardLabel(deal), Leave::ToNextPuzzle};
    return advice;
}

Prose onwardLabel(const std::optional<Deal>& deal)
{
    if (!deal) {
        return say(Tr::tr("New puzzle"));
    }
    return say(deal->lesson.isEmpty() ? Tr::tr("Another like it") : Tr::tr("End the chapter"));
}

Advice faultAdvice(const Game& game, const Diagnosis& diagnosis,
                   const std::optional<Command>& pending, Spoilers spoilers)
{
    const Position& position = game.position();
    const std::optional<Diagnosis> discreet =
        spoilers == Spoilers::Hidden ? withoutSpoilers(position, diagnosis) : std::nullopt;
    const Diagnosis told = discreet.value_or(diagnosis);
    const Stage stage = faultStage(game, told);
    const bool isFault = !isSound(told);
    // A clash is shown unasked. To check again would tell, unasked, whether the new digit is right.
    const bool isHidden = isFault && told.status != Status::Duplicate;
    Advice advice{
        .heading = say(isFault ? Tr::tr("Something is wrong") : Tr::tr("Take care")),
        .remark = Remark{isFault ? Mood::Bad : Mood::Neutral, stage.title, stage.text},
        .text =
            pending ? say(Tr::tr("Mend this first: a hint built on it could be false.")) : Prose(),
        .scene = stage.scene,
        .fault = FaultTold{diagnosis, told, spoilers == Spoilers::Shown || (discreet && isHidden)},
        .pending = pending,
        .isRechecked = isHidden};
    std::vector<Offer>& offers = advice.offers;
    if (doubtsClues(position, told) && !blamesMarks(position, told)) {
        offers.push_back({say(Tr::tr("Edit the clues")), Leave::ToClues});
    }
    // The marks of a diagram are all that it has.
    if (told.repair && !(game.isDiagram() && blamesMarks(position, told))) {
        offers.push_back({repairLabel(position, told), Ask::Mend});
    }
    if (discreet) {
        offers.push_back({say(told.status == Status::Duplicate ? Tr::tr("Show me which is wrong")
                                                               : Tr::tr("Show me where")),
                          Ask::ShowFault});
    }
    if (isFault && !offers.empty()) {
        advice.primary = offers.back();
        offers.pop_back();
    }
    return advice;
}

Advice notesOrCandidatesAdvice(const Diagnosis& diagnosis, const std::optional<Command>& pending)
{
    return {.heading = say(Tr::tr("Notes or candidates?")),
            .remark =
                Remark{.text = say(Tr::tr(
                           "I read a cell's marks as **all** that it can be. If yours are "
                           "just notes, I will move them to the corners and leave them alone."))},
            .offers = {{say(Tr::tr("They are candidates")), Ask::TrustMarks}},
            .primary = Offer{say(Tr::tr("They are notes")), Ask::KeepAsNotes},
            .fault = FaultTold{diagnosis, diagnosis},
            .pending = pending};
}

} // namespace wings
