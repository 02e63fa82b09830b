#include "tutor/course/tasks/judged_tasks.h"

#include "text/tr.h"
#include "tutor/judge/judge.h"

#include <utility>

namespace wings::course {
namespace {

Reply objectionOf(const Verdict& verdict)
{
    return {Reply::Mood::Wrong, verdict.message, verdict.stages.front().scene,
            Stages(verdict.stages.begin() + 1, verdict.stages.end())};
}

/// The picks that turn one selection into another, and then Submit.
template <class Range>
std::vector<Move> togglesOf(const Range& differences)
{
    std::vector<Move> moves(differences.begin(), differences.end());
    moves.emplace_back(Submit{});
    return moves;
}

} // namespace

StrikeTask::StrikeTask(const Position& position, Deduction wing)
    : m_position(position), m_wing(std::move(wing))
{
}

Scene StrikeTask::drawnOn(Scene scene) const
{
    scene.strike(m_struck);
    return scene;
}

std::vector<Move> StrikeTask::solution() const
{
    return togglesOf(((m_struck - m_wing.strikes) | (m_wing.strikes - m_struck)).list());
}

Reply StrikeTask::answer(Candidate candidate, const Scene& /*scene*/)
{
    m_struck.toggle(candidate);
    return {};
}

Reply StrikeTask::answer(Submit /*submit*/, const Scene& /*scene*/)
{
    if (!canSubmit()) {
        return {};
    }
    const Verdict verdict = judgeStrikes(m_position, m_wing, m_struck);
    m_isDone = verdict.judgement == Judgement::Correct;
    m_struck = m_struck - (m_struck - m_wing.strikes);
    return m_isDone ? Reply{Reply::Mood::Right} : objectionOf(verdict);
}

FindTask::FindTask(const Position& position, Deduction wing, Kind kind)
    : m_position(position), m_wing(std::move(wing)), m_kind(kind)
{
    if (kind == Kind::Unnamed) {
        m_rungs.push_back(HintRung::Exists);
    }
}

std::vector<Prose> FindTask::choices() const
{
    if (m_rungs.empty()) {
        return {};
    }
    return {say(m_hint ? Tr::tr("Another hint") : Tr::tr("Give me a hint"))};
}

Scene FindTask::drawnOn(Scene scene) const
{
    scene = m_hint.value_or(scene);
    scene.setRole(m_picked, {Role::Look::Picked, say(Tr::tr("picked"))});
    return scene;
}

std::vector<Move> FindTask::solution() const
{
    return togglesOf((m_picked - m_wing.cells) | (m_wing.cells - m_picked));
}

Reply FindTask::answer(Cell cell, const Scene& /*scene*/)
{
    m_picked.toggle(cell);
    return {};
}

Reply FindTask::answer(Choice /*choice*/, const Scene& /*scene*/)
{
    if (m_rungs.empty()) {
        return {};
    }
    const Stage hint = hintStage(m_position, m_wing, m_rungs.back());
    m_rungs.pop_back();
    m_hint = hint.scene;
    return {.text = hint.text};
}

Reply FindTask::answer(Submit /*submit*/, const Scene& /*scene*/)
{
    if (!canSubmit()) {
        return {};
    }
    const CellSet cells = std::exchange(m_picked, {});
    m_isDone = cells == m_wing.cells;
    if (m_isDone) {
        return {Reply::Mood::Right};
    }
    const Verdict verdict = m_kind == Kind::Named
                                ? judgeCellsAs(m_wing.technique, m_position, cells)
                                : judgeCells(m_position, cells);
    Reply reply = objectionOf(verdict);
    if (verdict.judgement == Judgement::Correct) {
        reply.mood = Reply::Mood::Right;
        reply.text.addParagraph(say(
            Tr::tr(
                "Well spotted. The lesson goes on with another one, of %1 cells. Find that too."),
            m_wing.cells.size()));
    }
    return reply;
}

} // namespace wings::course
