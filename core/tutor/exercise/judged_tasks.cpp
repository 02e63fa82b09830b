#include "solve/fillings.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/exercise/tasks.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/argument.h"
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

/// Pick some cells and some strikes, and submit them. Each kind says which, and how they are read.
class JudgedTask : public Task {
public:
    Prose answerText() const override;
    bool needsSubmit() const override { return true; }
    Scene drawnOn(Scene scene) const override;

protected:
    explicit JudgedTask(const Position& position) : m_position(position) {}

    const Position& position() const { return m_position; }
    CellSet cells() const { return m_cells; }
    const CandidateSet& strikes() const { return m_strikes; }

    using Task::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Candidate candidate, const Scene& scene) override;
    void toggle(Cell cell) { m_cells.toggle(cell); }
    void toggle(Candidate strike) { m_strikes.toggle(strike); }

private:
    Position m_position;
    CellSet m_cells;
    CandidateSet m_strikes;
};

class StrikeTask final : public JudgedTask {
public:
    StrikeTask(const Position& position, Deduction wing, Payoff payoff)
        : JudgedTask(position), m_wing(std::move(wing)), m_payoff(payoff)
    {
    }

    Input input() const override { return Input::Candidates; }
    bool canSubmit() const override { return !strikes().empty(); }
    std::vector<Move> solution() const override;

private:
    using JudgedTask::answer;
    Reply answer(Submit submit, const Scene& scene) override;

    Deduction m_wing;
    Payoff m_payoff;
};

class StrikeOneTask final : public Task {
public:
    StrikeOneTask(const Position& position, Deduction wing)
        : m_position(position), m_wing(std::move(wing))
    {
    }

    Input input() const override { return Input::Candidates; }
    std::vector<Move> solution() const override { return {m_wing.strikes.list().front()}; }

private:
    using Task::answer;

    Reply answer(Candidate strike, const Scene& /*scene*/) override
    {
        CandidateSet strikes{strike};
        if (Fillings(m_position, m_wing.cells).provedStrikes().contains(strike)) {
            strikes |= m_wing.strikes;
        }
        return conclude(judgeStrikes(m_position, m_wing, strikes));
    }

    Position m_position;
    Deduction m_wing;
};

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
    Feedback feedback = judgeStrikes(position(), m_wing, strikes());
    const CandidateSet wrong = strikes() - Fillings(position(), m_wing.cells).provedStrikes();
    if (!wrong.empty() && position().has(wrong.list().front())) {
        const bool fallsToAnother =
            std::ranges::any_of(findEveryWing(position()), [&](const Deduction& other) {
                return other.strikes.containsAll(wrong);
            });
        // The judge never speaks of the solution, which on a learner's own puzzle would spoil it.
        feedback.remark(fallsToAnother ? say(Tr::tr("Another pattern on this board does strike %1, "
                                                    "but this question is about the marked cells."),
                                             wrong)
                                       : consequenceOf(position(), wrong.list().front()));
    }
    Reply reply = conclude(feedback);
    Scene payoff = patternScene(position(), m_wing);
    payoff.position.strike(strikes());
    payoff.playOut();
    if (m_payoff == Payoff::Shown && feedback.isRight() && !payoff.unlocked.empty()) {
        reply.text.addParagraph(
            say(payoff.position.isFull()
                    ? Tr::tr("That unlocks **the whole puzzle**: simple steps fill every cell that "
                             "was left.")
                    : Tr::tr("That unlocks **%n digit(s)**, now on the board in green.", nullptr,
                             std::ssize(payoff.unlocked))));
        reply.scene = payoff;
    }
    return reply;
}

Scene sceneWithZone(const Argument& argument, CellSet zone)
{
    Scene scene = argument.sceneOfShape();
    showZone(scene, argument);
    scene.zone = zone;
    return scene;
}

/// Explains one cell that is not in the zone, and marks them all.
Feedback markedTooMany(const Argument& argument, CellSet right, CellSet wrong)
{
    const CellSet pattern = argument.deduction().cells;
    const CellSet outside = wrong - pattern;
    const Cell example = (outside.empty() ? wrong : outside).first();
    Scene scene = sceneWithZone(argument, right);
    scene.setRole(outside, {Role::Look::Fault, say(Tr::tr("wrong"))});
    scene.blame(wrong & pattern);

    Objection objection{Verdict::PatternCell,
                        say(Tr::tr("%1 is part of the pattern. The kill zone is made of the "
                                   "**other** cells that see %2."),
                            example, argument.landingName())};
    if (!outside.empty()) {
        const CellSet unseen = argument.landingCells() - peers(example);
        const auto own = argument.narrator().objectionTo(argument, {example, argument.digit()});
        scene.showSight(example);
        objection = {own && own->verdict == Verdict::PivotUnseen ? own->verdict
                                                                 : Verdict::OutsideKillZone,
                     say(Tr::tr("%1 shares no row, column or box with %2. A cell of the kill zone "
                                "must see %3."),
                         example, oneOf(unseen), argument.landingName())};
    }
    if (const int others = wrong.size() - 1; others > 0) {
        objection.reason.addParagraph(
            say(Tr::tr("You have %1 more wrong cell(s), marked on the board.", nullptr, others),
                others));
    }
    return feedbackOf(objection.verdict, objection.reason, scene);
}

/// "r1c1 sees r1c5 in row 1 and r4c1 in column 1."
Prose sightOf(Cell cell, CellSet seen)
{
    QStringList clauses;
    for (const Cell each : seen) {
        clauses << say(Tr::tr("%1 in %2"), each, *sharedHouse({cell, each})).markup();
    }
    return say(Tr::tr("%1 sees %2."), cell, allOf(clauses));
}

Feedback markedTooFew(const Argument& argument, CellSet right, CellSet missed)
{
    const Cell example = missed.first();
    Prose message = say(Tr::tr("What you marked is right, but %1 more cell(s) (belongs|belong).",
                               nullptr, missed.size()),
                        missed.size());
    if (missed.intersects(argument.position().filledCells())) {
        message.add(
            say(Tr::tr("Filled cells count too: the zone depends only on where cells lie.")));
    }
    Feedback feedback =
        feedbackOf(Verdict::MissedZoneCell, message, sceneWithZone(argument, right));
    feedback.stages.front().scene.dimsRest = false;

    Stage shown{.kind = Stage::Kind::Verdict,
                .title = say(Tr::tr("%1 belongs too"), example),
                .text = sightOf(example, argument.landingCells()),
                .scene = sceneWithZone(argument, right | missed),
                .teaser = say(Tr::tr("what you missed"))};
    shown.scene.setRole(missed, {Role::Look::Picked, say(Tr::tr("missed"))});
    for (const Cell landing : argument.landingCells()) {
        shown.scene.regions.push_back({sharedHouse({example, landing})->cells()});
    }
    feedback.stages.push_back(std::move(shown));
    return feedback;
}

class ZoneTask final : public JudgedTask {
public:
    explicit ZoneTask(Argument argument)
        : JudgedTask(argument.position()), m_argument(std::move(argument))
    {
    }

    Input input() const override { return Input::Cells; }
    bool canSubmit() const override { return !cells().empty(); }
    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override
    {
        return toggling((cells() - zone()) | (zone() - cells()));
    }

private:
    using JudgedTask::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;
    CellSet zone() const { return m_argument.deduction().zone - m_argument.deduction().cells; }

    Argument m_argument;
};

Scene ZoneTask::drawnOn(Scene scene) const
{
    scene.zone = cells();
    scene.zoneCaption = say(Tr::tr("Your kill zone"));
    return scene;
}

Reply ZoneTask::answer(Cell cell, const Scene& /*scene*/)
{
    toggle(cell);
    return {};
}

Reply ZoneTask::answer(Submit /*submit*/, const Scene& /*scene*/)
{
    const Deduction& wing = m_argument.deduction();
    // A cell of the pattern can see both wings too, and whoever marks it has seen truly.
    const CellSet excused = cells() & wing.cells & commonPeers(m_argument.landingCells());
    const CellSet marked = cells() == excused ? excused : cells() - excused;
    Feedback feedback;
    if (marked == zone()) {
        feedback =
            feedbackOf(Verdict::Correct,
                       say(Tr::tr("That is the whole kill zone. In it, the pattern strikes %1."),
                           wing.strikes),
                       sceneWithZone(m_argument, wing.zone));
        if (const CellSet own = excused - wing.zone; !own.empty()) {
            feedback.remark(say(Tr::tr("%1 sees %2 too, but it is part of the pattern."),
                                own.first(), m_argument.landingName()));
        }
        feedback.append(walkthrough(position(), wing), say(Tr::tr("the argument")));
    } else {
        feedback = zone().containsAll(marked)
                       ? markedTooFew(m_argument, marked, zone() - marked)
                       : markedTooMany(m_argument, marked & zone(), marked - zone());
        feedback.append({eitherStage(m_argument), strikeStage(m_argument)});
    }
    feedback.wing = wing;
    return conclude(feedback);
}

} // namespace

TaskMaker strikeTask(const Position& position, const Deduction& wing, Payoff payoff)
{
    return copiesOf(StrikeTask(position, wing, payoff));
}

TaskMaker strikeOneTask(const Position& position, const Deduction& wing)
{
    return copiesOf(StrikeOneTask(position, wing));
}

TaskMaker zoneTask(const Argument& argument)
{
    assert(argument.hasKillZone());
    return copiesOf(ZoneTask(argument));
}

} // namespace wings
