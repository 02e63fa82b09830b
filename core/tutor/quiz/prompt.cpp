#include "tutor/quiz/prompt.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/judge/chain_faults.h"
#include "tutor/judge/w_wing_faults.h"
#include "tutor/patterns/names.h"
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
        scene.setRole(claim.cells(), {});
        return scene.roles;
    default:
        scene.setRole(pivot, Role::pivot());
        scene.setRole(wings, Role::wing());
        return scene.roles;
    }
}

void drawLinks(Scene& scene, const std::vector<Candidate>& links)
{
    if (links.size() == 2) {
        scene.ring({links.front(), links.back()});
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
    return statesDefinition(question) ? teacherOf(question.technique()).lookFor() : Prose();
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
                              "Do it again to take it back. Ctrl+Enter checks."));
    if (question.plan.aids) {
        const Argument argument(question.position, question.wing);
        prompt.text.addParagraph(
            say(Tr::tr("In every case, %1. Which other cells see that digit, wherever it lands?"),
                argument.teacher().conclusion(argument)));
        prompt.scene.ring(argument.landingCells(), question.wing.digits);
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
    prompt.howTo = say(Tr::tr(
        "Click that candidate, or move with the arrow keys and type it. Ctrl+Enter checks."));
    prompt.scene.emphases.push_back({*question.supposed, Emphasis::Style::True, Tone::First});
    prompt.scene.dimsRest = true;
    if (question.plan.aids && !isChain) {
        prompt.scene.showSight(cell, Tone::First);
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

Prose wingsToFind(const Question& question)
{
    const CellSet given = question.shown.cells();
    if (question.links.empty()) {
        return say(Tr::tr("%1 is the {pivot}. Pick the two {wings} that complete the %2, so that "
                          "it strikes something."),
                   given, patternName(question))
            .addParagraph(lookFor(question));
    }
    const Digit digit = question.links.front().digit;
    return say(Tr::tr("%1 are the link: the only two places for **%2 in %3**."), given, digit,
               question.wing.houses.first())
        .addParagraph(say(Tr::tr("Pick the two {wings}: cells with the same two candidates, one of "
                                 "them %1. Each end of the link must see a different {wing}, and "
                                 "the %2 must strike something."),
                          digit, patternName(question)));
}

Prose cellsToFind(const Question& question)
{
    if (!question.namesTechnique) {
        return say(Tr::tr("Pick all of its cells, **three or more**, in any order. Any of the %1 "
                          "patterns that you practise here will do, if it strikes something."),
                   static_cast<int>(wingTechniques().size()));
    }
    Prose text =
        question.wing.chain.empty()
            ? say(Tr::tr("Pick its **%1 cells**, in any order."), question.wing.cells.size())
            : say(Tr::tr("Pick all of its cells, however many, in any order."));
    return text
        .add(say(Tr::tr("Any %1 on the board that strikes something will do."),
                 patternName(question)))
        .addParagraph(lookFor(question));
}

void askSearch(Prompt& prompt, const Question& question)
{
    if (question.kind() == QuestionKind::FindWings) {
        prompt.title = say(Tr::tr("Find the two {wings}"));
        prompt.text = wingsToFind(question);
    } else {
        prompt.title = question.namesTechnique ? say(Tr::tr("Find the %1"), patternName(question))
                                               : say(Tr::tr("Find a pattern"));
        prompt.text = cellsToFind(question);
    }
    if (question.plan.aids) {
        prompt.scene.regions.push_back(twoCandidateRegion(question.position));
    }
}

void askCall(Prompt& prompt, const Question& question)
{
    prompt.title = say(Tr::tr("Is this %1 real?"), patternName(question));
    prompt.text = lookFor(question);
    prompt.howTo = say(Tr::tr("Click, or use Tab and Space. Ctrl+Enter checks."));
}

} // namespace

Prose descriptionOf(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Strike:
        return say(Tr::tr("A pattern is shown, and you strike what it removes."));
    case QuestionKind::Follow:
        return say(Tr::tr("One digit is supposed, and you say what that forces."));
    case QuestionKind::Zone:
        return say(Tr::tr("A pattern is shown, and you mark the cells where it can strike."));
    case QuestionKind::FindWings:
        return say(Tr::tr("The {pivot} is shown. You find its {wings}, and then strike."));
    case QuestionKind::RealOrFake:
        return say(
            Tr::tr("Some cells are shown. You say if the pattern is real, and if not, why."));
    case QuestionKind::Find:
        break;
    }
    return say(Tr::tr("Nothing is shown. You find a pattern, and then strike."));
}

bool statesDefinition(const Question& question)
{
    return question.plan.aids && question.namesTechnique;
}

Prose topicOf(const Question& question)
{
    const QString pattern =
        question.namesTechnique ? nameOf(question.technique()) : Tr::tr("Mixed");
    return Prose(Tr::tr("%1 · %2").arg(pattern, titleOf(question.kind())));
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
