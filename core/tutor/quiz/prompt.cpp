#include "tutor/quiz/prompt.h"

#include "formats/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/judge/chain_faults.h"
#include "tutor/judge/w_wing_faults.h"
#include "tutor/names.h"
#include "tutor/quiz/fakes.h"
#include "tutor/quiz/follow.h"

namespace wings {
namespace {

/// The parts that the cells would play if they were real.
Roles claimedRoles(const Position& position, const Claim& claim)
{
    const CellSet pivot = CellSet::of(claim.pivot);
    const CellSet wings = CellSet::of(claim.wings);
    Scene scene;
    switch (claim.technique) {
    case Technique::WWing:
        return wWingRoles(pivot, wings);
    case Technique::XyChain:
        return chainRoles(position, claim);
    case Technique::WxyzWing:
        scene.cast(claim.cells(), {});
        return scene.roles;
    default:
        scene.cast(pivot, Role::pivot());
        scene.cast(wings, Role::wing());
        return scene.roles;
    }
}

void drawLinks(Scene& scene, const std::vector<Candidate>& links)
{
    if (links.size() == 2) {
        scene.mark({links.front(), links.back()}, Mark::Style::Ringed, Tone::Plain);
        return;
    }
    for (std::size_t at = 1; at + 1 < links.size(); at += 2) {
        scene.arrows.push_back({links[at], links[at + 1]});
    }
}

/// The order of a chain, which the arrows show only to the eye.
Prose routeText(const std::vector<Candidate>& links)
{
    QStringList cells;
    for (std::size_t at = 0; links.size() > 2 && at < links.size(); at += 2) {
        cells << markupOf(links[at].cell);
    }
    return cells.isEmpty() ? Prose() : say(Tr::tr("The arrows run through %1."), allOf(cells));
}

Prose patternName(const Question& question)
{
    return question.namesTechnique ? Prose(nameOf(question.technique())) : say(Tr::tr("pattern"));
}

Prose lookFor(const Question& question)
{
    const bool helps = question.plan.aids && question.namesTechnique;
    return helps ? teacherOf(question.technique()).lookFor() : Prose();
}

Scene bareScene(const Question& question)
{
    Scene scene{.position = question.position};
    if (question.kind() == QuestionKind::RealOrFake || question.kind() == QuestionKind::FindWings) {
        scene.roles = claimedRoles(question.position, question.shown);
    } else if (question.kind() != QuestionKind::Find) {
        scene.roles = Argument(question.position, question.wing).scene().roles;
    }
    drawLinks(scene, question.links);
    return scene;
}

void askStrike(Prompt& prompt, const Question& question)
{
    prompt.title = say(Tr::tr("What can you strike?"));
    prompt.text = say(Tr::tr("Strike **every** candidate that this %1 removes. There may be more "
                             "than one."),
                      patternName(question));
    prompt.howTo = say(Tr::tr("Click a candidate, or move with the arrow keys and type its digit. "
                              "Do it again to take it back. Enter checks."));
    if (question.plan.aids) {
        const Argument argument(question.position, question.wing);
        prompt.text.addParagraph(
            say(Tr::tr("In every case, %1. Which other cells see that digit, wherever it lands?"),
                argument.teacher().conclusion(argument)));
        prompt.scene.mark(argument.landingCells(), question.wing.digits, Mark::Style::Ringed,
                          Tone::Plain);
    }
}

void askFollow(Prompt& prompt, const Question& question)
{
    const auto [cell, digit] = *question.supposed;
    const bool isChain = !question.wing.chain.empty();
    prompt.title = say(Tr::tr("If %1 is %2…"), cell, digit);
    prompt.text = say(Tr::tr("Suppose **%1 is %2**."), cell, digit);
    prompt.text.add(
        isChain ? say(Tr::tr("Follow the arrows. What must **%1** be?"), question.forced->cell)
                : say(Tr::tr("That leaves one of %1 with a single digit. Which cell, "
                             "and which digit?"),
                      followedCells(Argument(question.position, question.wing))));
    prompt.howTo =
        say(Tr::tr("Click that candidate, or move with the arrow keys and type it. Enter checks."));
    prompt.scene.marks.push_back({*question.supposed, Mark::Style::True, Tone::First});
    prompt.scene.dimsRest = true;
    if (question.plan.aids && !isChain) {
        prompt.scene.regions.push_back(
            {peers(cell) | cell, Tone::First, say(Tr::tr("Sees %1"), cell)});
    }
}

void askZone(Prompt& prompt, const Question& question)
{
    const Argument argument(question.position, question.wing);
    prompt.title = say(Tr::tr("Where is the kill zone?"));
    prompt.text = say(Tr::tr("Mark every cell outside the %1 that sees **%2**, even if it is "
                             "filled."),
                      patternName(question), argument.teacher().landingName(argument));
    if (question.plan.aids) {
        prompt.text.addParagraph(say(Tr::tr("Cells see each other if they share a row, column or "
                                            "box. Point at a cell to light up what it sees.")));
    }
    prompt.scene.zoneCaption = say(Tr::tr("Your kill zone"));
}

void askSearch(Prompt& prompt, const Question& question)
{
    const CellSet given = question.shown.cells();
    if (question.kind() == QuestionKind::FindWings) {
        prompt.title = say(Tr::tr("Find the two {wings}"));
        prompt.text = say(given.hasOne() ? Tr::tr("%1 is the {pivot}. Pick the two {wings} that "
                                                  "complete the %2, so that it strikes something.")
                                         : Tr::tr("%1 are the link. Pick the two {wings} that "
                                                  "complete the %2, so that it strikes something."),
                          given, patternName(question));
    } else {
        prompt.title = question.namesTechnique ? say(Tr::tr("Find the %1"), patternName(question))
                                               : say(Tr::tr("Find a wing"));
        prompt.text = say(Tr::tr("Pick all of its cells, in any order. Any wing on the board that "
                                 "strikes something will do."));
    }
    prompt.text.addParagraph(lookFor(question));
    if (question.plan.aids) {
        prompt.scene.regions.push_back(twoCandidateRegion(question.position));
    }
}

void askCall(Prompt& prompt, const Question& question)
{
    prompt.title = question.namesTechnique ? say(Tr::tr("Is this %1 real?"), patternName(question))
                                           : say(Tr::tr("Is this wing real?"));
    prompt.text = lookFor(question);
    prompt.howTo = {};
}

} // namespace

Prose descriptionOf(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Strike:
        return say(Tr::tr("A wing is shown, and you strike what it removes."));
    case QuestionKind::Follow:
        return say(Tr::tr("One digit is supposed, and you say what that forces."));
    case QuestionKind::Zone:
        return say(Tr::tr("A wing is shown, and you mark the cells where it can strike."));
    case QuestionKind::FindWings:
        return say(Tr::tr("The {pivot} is shown. You find its {wings}, and then strike."));
    case QuestionKind::RealOrFake:
        return say(Tr::tr("Some cells are shown. You say if they are a wing, and if not, why."));
    case QuestionKind::Find:
        break;
    }
    return say(Tr::tr("Nothing is shown. You find a wing, and then strike."));
}

Region twoCandidateRegion(const Position& position)
{
    return {position.cellsOfSize(2), Tone::First, say(Tr::tr("Two candidates"))};
}

Prompt promptOf(const Question& question)
{
    Prompt prompt{.howTo = say(Tr::tr("Click a cell, or move with the arrow keys and press Space. "
                                      "Do it again to take it back. Ctrl+Enter checks.")),
                  .scene = bareScene(question)};
    switch (question.kind()) {
    case QuestionKind::Strike:
        askStrike(prompt, question);
        break;
    case QuestionKind::Follow:
        askFollow(prompt, question);
        break;
    case QuestionKind::Zone:
        askZone(prompt, question);
        break;
    case QuestionKind::RealOrFake:
        askCall(prompt, question);
        break;
    case QuestionKind::FindWings:
    case QuestionKind::Find:
        askSearch(prompt, question);
        break;
    }
    prompt.text.addParagraph(routeText(question.links));
    return prompt;
}

Question strikeAfter(const Question& question, const Deduction& found)
{
    const Figure figure = figureOf(question.position, found);
    Question strike = question;
    strike.plan.skill = {found.technique, QuestionKind::Strike};
    strike.wing = found;
    strike.shown = figure.claim;
    strike.links = figure.links;
    return strike;
}

} // namespace wings
