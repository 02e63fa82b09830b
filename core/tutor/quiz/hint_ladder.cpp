#include "tutor/quiz/hint_ladder.h"

#include "text/tr.h"
#include "tutor/argument/closing_stages.h"
#include "tutor/hints.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/quiz/prompt.h"

namespace wings {
namespace {

Hint hintOf(int rungs, const Prose& title, const Prose& text, Scene scene)
{
    return {rungs,
            {{.kind = Stage::Kind::Hint, .title = title, .text = text, .scene = std::move(scene)}}};
}

Hint searchHint(const Question& question, HintRung rung)
{
    Stage stage = hintStage(question.position, question.wing, rung);
    if (rung == HintRung::TwoCandidateCells) {
        // As roles, they could not be told from the cells that the learner picks.
        stage.scene.roles.clear();
        stage.scene.regions = {twoCandidateRegion(question.position)};
    }
    return {static_cast<int>(rung), {stage}};
}

std::vector<Hint> searchHints(const Question& question)
{
    std::vector<Hint> hints;
    if (!question.plan.aids) {
        hints.push_back(searchHint(question, HintRung::TwoCandidateCells));
    }
    hints.push_back(searchHint(question, HintRung::Digit));
    if (question.kind() == QuestionKind::Find) {
        hints.push_back(searchHint(question, HintRung::Pivot));
    }
    hints.push_back(searchHint(question, HintRung::Wings));
    return hints;
}

std::vector<Hint> strikeHints(const Question& question)
{
    const Argument argument(question.position, question.wing);
    std::vector<Hint> hints;
    const bool isStrike = question.kind() == QuestionKind::Strike;
    if (isStrike && !question.plan.aids) {
        hints.push_back(searchHint(question, HintRung::Digit));
        hints.back().rungs = 1;
    }
    // With its aids, a strike question has given the digit and the conclusion already.
    Prose text = isStrike && question.plan.aids
                     ? Prose()
                     : say(Tr::tr("In every case, %1."), argument.teacher().conclusion(argument));
    text.add(say(Tr::tr("Use the shading to find the cells that see %1."),
                 argument.teacher().landingName(argument)));
    hints.push_back(hintOf(3, say(Tr::tr("Find the overlap")), text,
                           {.regions = eitherStage(argument).scene.regions}));
    return hints;
}

std::vector<Hint> followHints(const Question& question)
{
    const auto [cell, digit] = *question.supposed;
    Scene losers{.position = question.position};
    losers.emphasise(question.position.candidatesIn(peers(cell) & question.wing.cells, {digit}),
                     Emphasis::Style::Lost, Tone::First);
    return {hintOf(2, say(Tr::tr("Who loses the %1?"), digit),
                   say(Tr::tr("Every cell that sees %1 loses its %2. A cell that had two "
                              "candidates is left with the other."),
                       cell, digit),
                   losers)};
}

std::vector<Hint> callHints(const Question& question)
{
    Prose text = statesDefinition(question) ? Prose() : teacherOf(question.technique()).lookFor();
    text.addParagraph(say(Tr::tr("Suppose each choice in turn, and see what it forces. In a real "
                                 "pattern, the same digit lands somewhere in every case.")));
    return {hintOf(2, say(Tr::tr("Try each case")), text, {})};
}

std::vector<Hint> partialHints(const Question& question)
{
    switch (question.kind()) {
    case QuestionKind::Strike:
    case QuestionKind::Zone:
        return strikeHints(question);
    case QuestionKind::Follow:
        return followHints(question);
    case QuestionKind::RealOrFake:
        return callHints(question);
    case QuestionKind::FindWings:
    case QuestionKind::Find:
        break;
    }
    return searchHints(question);
}

} // namespace

std::vector<Hint> hintsFor(const Question& question)
{
    std::vector<Hint> hints = partialHints(question);
    hints.push_back({wholeArgumentRungs, question.key == Judgement::Correct
                                             ? walkthrough(question.position, question.wing)
                                             : judge(question.position, question.shown).stages});
    return hints;
}

} // namespace wings
