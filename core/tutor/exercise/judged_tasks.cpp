#include "tutor/exercise/judged_tasks.h"

#include "solve/fillings.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>

namespace wings {
namespace {

/// Tells a ruinous strike from a lucky one, where the puzzle has one solution.
Prose consequenceOf(const Position& position, Candidate wrong)
{
    const std::optional<Position> solution = uniqueSolution(position);
    if (!solution) {
        return {};
    }
    if (solution->valueAt(wrong.cell) == wrong.digit) {
        return say(Tr::tr("In fact **%1 is %2** in the solution, so this strike would have ruined "
                          "the puzzle."),
                   wrong.cell, wrong.digit);
    }
    return say(Tr::tr("As it happens, %1 is not %2 in the solution. But that is luck: this "
                      "pattern does not prove it."),
               wrong.cell, wrong.digit);
}

} // namespace

Prose JudgedTask::answerText() const
{
    Prose text = m_cells.empty() ? Prose() : say(Tr::tr("You have picked %1."), m_cells);
    return m_strikes.empty() ? text : text.add(say(Tr::tr("You strike %1."), m_strikes));
}

Scene JudgedTask::drawnOn(Scene scene) const
{
    scene.setRole(m_cells, {Role::Look::Picked, say(Tr::tr("picked"))});
    scene.strike(m_strikes);
    return scene;
}

Reply JudgedTask::answer(Cell cell, const Scene& scene)
{
    if (input() != Input::Cells || m_position.valueAt(cell)) {
        return Task::answer(cell, scene);
    }
    toggle(cell);
    return {};
}

Reply JudgedTask::answer(Candidate candidate, const Scene& scene)
{
    if (input() != Input::Candidates) {
        return Task::answer(candidate, scene);
    }
    toggle(candidate);
    return {};
}

std::vector<Move> StrikeTask::solution() const
{
    return toggling(((strikes() - m_wing.strikes) | (m_wing.strikes - strikes())).list());
}

Reply StrikeTask::answer(Submit /*submit*/, const Scene& /*scene*/)
{
    Verdict verdict = judgeStrikes(position(), m_wing, strikes());
    const CandidateSet wrong = strikes() - Fillings(position(), m_wing.cells).provedStrikes();
    if (!wrong.empty() && position().has(wrong.list().front())) {
        const bool fallsToAnother =
            std::ranges::any_of(findEveryWing(position()), [&](const Deduction& other) {
                return other.strikes.containsAll(wrong);
            });
        // The judge never speaks of the solution, which on a learner's own puzzle would spoil it.
        verdict.remark(fallsToAnother ? say(Tr::tr("Another pattern on this board does strike %1, "
                                                   "but this question is about the marked cells."),
                                            wrong)
                                      : consequenceOf(position(), wrong.list().front()));
    }
    Reply reply = conclude(verdict);
    Scene payoff = patternScene(position(), m_wing);
    payoff.position.strike(strikes());
    payoff.playOut();
    if (m_showsPayoff && verdict.isRight() && !payoff.unlocked.empty()) {
        reply.text.addParagraph(say(
            payoff.position.isFull()
                ? Tr::tr(
                      "That unlocks **the whole puzzle**: singles fill every cell that was left.")
                : Tr::tr("That unlocks **%n digit(s)**, now on the board in green.", nullptr,
                         std::ssize(payoff.unlocked))));
        reply.scene = payoff;
    }
    return reply;
}

std::vector<Option> ClaimTask::options() const
{
    return {{say(Tr::tr("Pick cells")), m_input == Input::Cells, Option::Place::Short},
            {say(Tr::tr("Add a strike")), m_input == Input::Candidates, Option::Place::Short}};
}

Prose ClaimTask::answerText() const
{
    return cells().empty()
               ? JudgedTask::answerText()
               : JudgedTask::answerText().add(sizeError(position(), cells()).value_or(Prose()));
}

bool ClaimTask::canSubmit() const
{
    return !sizeError(position(), cells());
}

Reply ClaimTask::answer(Candidate candidate, const Scene& /*scene*/)
{
    setDone(false);
    if (position().has(candidate)) {
        toggle(candidate);
    }
    return {};
}

Reply ClaimTask::answer(Cell cell, const Scene& scene)
{
    setDone(false);
    return JudgedTask::answer(cell, scene);
}

Reply ClaimTask::answer(Choice choice, const Scene& scene)
{
    m_input = choice.index == 0 ? Input::Cells : Input::Candidates;
    return answer(Resume{}, scene);
}

Reply ClaimTask::answer(Resume /*resume*/, const Scene& /*scene*/)
{
    setDone(false);
    return {};
}

Reply ClaimTask::answer(Submit /*submit*/, const Scene& /*scene*/)
{
    const Verdict verdict = judge(position(), cells(), strikes());
    Reply reply = conclude(verdict);
    if (verdict.judgement == Judgement::Sound) {
        reply.title = say(Tr::tr("Yes, that is sound"));
    } else if (verdict.wing) {
        reply.title = say(verdict.isRight() ? Tr::tr("Yes: %1") : Tr::tr("%1, but…"),
                          Prose(nameOf(*verdict.wing)));
    } else {
        reply.title =
            say(strikes().empty() ? Tr::tr("No, not a wing") : Tr::tr("No, that is not proved"));
    }
    return reply;
}

} // namespace wings
