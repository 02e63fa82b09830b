#include "tutor/exercise/judged_tasks.h"

#include "solve/fillings.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {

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
    for (const Deduction& other :
         wrong.empty() ? std::vector<Deduction>() : findWings(position())) {
        if (other.strikes.containsAll(wrong)) {
            return conclude(
                verdict.remark(say(Tr::tr("A separate %1 on this board does strike %2, but this "
                                          "question is about the marked cells."),
                                   Prose(nameOf(other)), wrong)));
        }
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

Prose FindTask::lack() const
{
    if (m_goal.showsPivot) {
        return cells().hasTwo() ? Prose() : say(Tr::tr("Pick exactly two cells."));
    }
    return cells().size() < 3 ? say(Tr::tr("A pattern has at least three cells."))
                              : sizeError(position(), cells()).value_or(Prose());
}

Prose FindTask::answerText() const
{
    return cells().empty() ? Prose() : JudgedTask::answerText().add(lack());
}

std::vector<Move> FindTask::solution() const
{
    const CellSet wanted = m_goal.showsPivot ? m_goal.wing.wings : m_goal.wing.cells;
    return toggling((cells() - wanted) | (wanted - cells()));
}

Reply FindTask::answer(Cell cell, const Scene& scene)
{
    return m_goal.showsPivot && m_goal.wing.pivot.contains(cell)
               ? Reply{.text = say(Tr::tr("%1 is part of the pattern already. Pick the {wings}."),
                                   cell)}
               : JudgedTask::answer(cell, scene);
}

Reply FindTask::answer(Submit /*submit*/, const Scene& /*scene*/)
{
    const Deduction& wing = m_goal.wing;
    const CellSet all = m_goal.showsPivot ? cells() | wing.pivot : cells();
    Verdict verdict =
        judge(position(), all, {}, m_goal.isNamed ? std::optional(wing.technique) : std::nullopt);
    if (m_goal.showsPivot && !verdict.isRight()) {
        verdict = judge(position(), Figure{wing.technique,
                                           {wing.pivot.begin(), wing.pivot.end()},
                                           {cells().first(), cells().last()}});
    }
    if (verdict.judgement == Judgement::NothingToStrike) {
        Reply reply = Reply::from(verdict);
        reply.mood = Mood::Neutral;
        reply.title = say(Tr::tr("Keep looking"));
        return reply;
    }
    if (!verdict.isRight()) {
        return conclude(withRealWing(verdict, position(), wing));
    }
    if (!verdict.wing || verdict.wing->cells != all) {
        return {.text = say(
                    Tr::tr("These cells do rule something out, so you are close. But they are not "
                           "exactly a pattern: perhaps it needs fewer of them."))};
    }
    if (m_goal.isTheOnlyOne && all != wing.cells) {
        verdict.remark(say(
            Tr::tr(
                "Well spotted. The lesson goes on with another one, of %1 cells. Find that too."),
            wing.cells.size()));
        return {Mood::Good, verdict.message, verdict.stages.front().scene};
    }
    return conclude(verdict);
}

std::vector<Option> ClaimTask::options() const
{
    return {{say(Tr::tr("Pick cells")), m_input == Input::Cells, true},
            {say(Tr::tr("Add a strike")), m_input == Input::Candidates, true}};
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

Verdict withRealWing(Verdict verdict, const Position& position, const Deduction& wing)
{
    // At least one stage on the learner's own cells comes between the two.
    if (verdict.stages.size() == 1) {
        verdict.append(verdict.stages).stages.back().title = say(Tr::tr("Why these cells fail"));
    }
    Prose text = say(Tr::tr("Now compare another set of cells on the same board. This %1 %2."),
                     Prose(nameOf(wing)), effectOf(wing));
    return verdict.append(
        {{Stage::Kind::Verdict, say(Tr::tr("One that works")),
          text.addParagraph(narratorOf(wing.technique).lookFor()), previewScene(position, wing)}},
        say(Tr::tr("one that works")));
}

} // namespace wings
