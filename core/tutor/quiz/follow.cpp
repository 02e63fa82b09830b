#include "tutor/quiz/follow.h"

#include "text/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/judge/verdicts.h"
#include "tutor/quiz/marks/verdict_parts.h"
#include "tutor/quiz/prompt.h"

#include <algorithm>

namespace wings {
namespace {

/// The first link alone would be no more than a wing's case.
constexpr std::size_t fewestLinksFollowed = 2;

/// Follows a chain's links for as far as `last`.
std::vector<Inference> inferencesAlong(const Position& position, const Deduction& wing, Cell last)
{
    std::vector<Inference> inferences;
    for (std::size_t at = 1; wing.chain[at].cell != last; at += 2) {
        std::ranges::move(directEffects(position, wing.chain[at], {wing.chain[at + 1].cell}),
                          std::back_inserter(inferences));
    }
    return inferences;
}

/// What supposing a candidate forces among `cells`, at once or by way of another of them.
CandidateSet forcedAmong(Position position, Candidate supposed, CellSet cells)
{
    CandidateSet forced;
    position.place(supposed);
    while (cells.intersects(position.cellsOfSize(1))) {
        const Cell cell = (cells & position.cellsOfSize(1)).first();
        const Candidate left{cell, position.candidates(cell).first()};
        forced.insert(left);
        position.place(left);
    }
    return forced;
}

Prose whyNotForced(const Question& question, Candidate answer)
{
    const Position& position = question.position;
    const auto [start, digit] = *question.supposed;
    const Cell cell = answer.cell;
    if (cell == question.forced->cell && !question.wing.chain.empty()) {
        const std::vector<Candidate> truths = storyOf(question).truths();
        return say(Tr::tr("The chain makes %1 take %2, so %3 **loses** its %2. It is forced to the "
                          "digit that is left."),
                   truths[truths.size() - 2].cell, answer.digit, cell);
    }
    if (cell == question.forced->cell) {
        return say(Tr::tr("That is the right cell, but %1 is the digit that it **loses**. It is "
                          "forced to the one that is left."),
                   answer.digit);
    }
    if (cell == start) {
        return say(Tr::tr("%1 is the cell that we suppose to be %2. Look at what that does to the "
                          "other cells."),
                   start, digit);
    }
    if (!question.wing.chain.empty()) {
        return say(Tr::tr("The question is what becomes of %1."), question.forced->cell);
    }
    if (!sees(cell, start)) {
        return say(Tr::tr("%1 does not see %2, so the %3 there takes nothing from it."), cell,
                   start, digit);
    }
    if (!position.has({cell, digit})) {
        return say(Tr::tr("%1 has no %2 to lose, so it can still be %3."), cell, digit,
                   oneOf(position.candidates(cell)));
    }
    const DigitSet left = position.candidates(cell) - digit;
    return left.hasOne()
               ? say(Tr::tr("%1 does lose its %2, but the question is about another cell."), cell,
                     digit)
               : say(Tr::tr("%1 loses its %2, but it can still be %3."), cell, digit, oneOf(left));
}

Stage caseFollowed(const Question& question, const CaseStory& story)
{
    Stage stage = failedCaseStage(Argument(question.position, question.wing).scene(), story, {});
    stage.teaser = say(Tr::tr("follow the case"));
    return stage;
}

} // namespace

CellSet followedCells(const Argument& argument)
{
    CellSet cells = argument.deduction().cells;
    for (const Case& each : argument.proof().cases) {
        cells.erase(each.supposed.cell);
    }
    return cells;
}

std::vector<Consequence> consequencesIn(const Position& position, const Deduction& wing)
{
    std::vector<Consequence> found;
    if (!wing.chain.empty()) {
        for (std::size_t at = 1 + 2 * fewestLinksFollowed; at < wing.chain.size(); at += 2) {
            found.push_back({wing.chain[1], wing.chain[at]});
        }
        return found;
    }
    const Argument argument(position, wing);
    for (const Case& each : argument.proof().cases) {
        const CandidateSet forced = forcedAmong(position, each.supposed, followedCells(argument));
        if (forced.size() == 1) {
            found.push_back({each.supposed, forced.list().front()});
        }
    }
    return found;
}

CaseStory storyOf(const Question& question)
{
    const Cell cell = question.forced->cell;
    return {*question.supposed,
            question.wing.chain.empty()
                ? directEffects(question.position, *question.supposed, {cell})
                : inferencesAlong(question.position, question.wing, cell),
            Tone::First};
}

Verdict markFollow(const Question& question, Candidate answer)
{
    const CaseStory story = storyOf(question);
    const Stage followed = caseFollowed(question, story);
    if (answer == question.forced) {
        const Prose message =
            say(Tr::tr("If %1 is %2, then **%3 is %4**."), question.supposed->cell,
                question.supposed->digit, answer.cell, answer.digit);
        return withArgument(verdictOf(Judgement::Correct, message, followed.scene), question);
    }
    Scene scene = Argument(question.position, question.wing).scene();
    const Cell start = question.supposed->cell;
    scene.emphases = {{*question.supposed, Emphasis::Style::True, Tone::First},
                      {answer, Emphasis::Style::Ringed, Tone::Strike}};
    scene.arrows = promptOf(question).scene.arrows;
    if (question.wing.chain.empty()) {
        scene.showSight(start, Tone::First);
    }
    Verdict verdict = verdictOf(Judgement::WrongFollow, whyNotForced(question, answer), scene);
    verdict.stages.push_back(followed);
    verdict.wing = question.wing;
    return verdict;
}

} // namespace wings
