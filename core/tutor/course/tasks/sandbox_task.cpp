#include "tutor/course/tasks/sandbox_task.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/closing_stages.h"

#include <algorithm>

namespace wings::course {

SandboxTask::SandboxTask(const Position& position, const Deduction& wing, Goal goal)
    : m_technique(wing.technique),
      m_goal(goal),
      m_start{wing.pivot.first(), wing.wings.first(), wing.wings.last()},
      m_places(m_start)
{
    std::ranges::transform(m_places, m_digits.begin(),
                           [&](Cell cell) { return position.candidates(cell); });
    setDone(meetsGoal(m_places));
}

Position SandboxTask::diagramOf(const Places& places) const
{
    Position diagram;
    for (std::size_t piece = 0; piece < places.size(); ++piece) {
        diagram.setCandidates(places[piece], m_digits[piece]);
    }
    return diagram;
}

Verdict SandboxTask::verdictOn(const Places& places) const
{
    return judge(diagramOf(places), Figure{m_technique, {places[0]}, {places[1], places[2]}});
}

bool SandboxTask::meetsGoal(const Places& places) const
{
    const std::vector<Deduction> wings =
        recognise(m_technique, diagramOf(places), CellSet::of(places));
    const bool isSound = !wings.empty() && wings.front().pivot.contains(places[0]);
    if (const int* zoneSize = std::get_if<int>(&m_goal)) {
        return isSound && wings.front().zone.size() == *zoneSize;
    }
    return !isSound && verdictOn(places).judgement == std::get<Judgement>(m_goal);
}

Scene SandboxTask::drawnOn(Scene scene) const
{
    const Verdict verdict = verdictOn(m_places);
    if (verdict.wing) {
        const Argument argument(diagramOf(m_places), *verdict.wing);
        scene = argument.sceneOfAllCases();
        showZone(scene, argument);
    } else {
        scene = verdict.stages.front().scene;
    }
    scene.veiled = allCells - CellSet::of(m_places);
    std::erase_if(scene.emphases,
                  [&](const Emphasis& mark) { return scene.veiled.contains(mark.candidate.cell); });
    return scene;
}

std::vector<Move> SandboxTask::solution() const
{
    // One move from here if that will do, else one from the start, with the cells put back first.
    for (const Places& base : {m_places, m_start}) {
        for (std::size_t piece = base.size(); piece-- > 0;) {
            for (const Cell cell : allCells - CellSet::of(base)) {
                Places goal = base;
                goal[piece] = cell;
                if (meetsGoal(goal)) {
                    return movesBetween(m_places, goal);
                }
            }
        }
    }
    return {};
}

std::vector<Move> SandboxTask::movesBetween(Places from, const Places& to)
{
    std::vector<Move> moves;
    const auto move = [&](Cell& piece, Cell place) {
        moves.insert(moves.end(), {piece, place});
        piece = place;
    };
    for (std::size_t piece = 0; piece < from.size(); ++piece) {
        if (from[piece] == to[piece]) {
            continue;
        }
        if (const auto inTheWay = std::ranges::find(from, to[piece]) - from.begin();
            inTheWay < std::ssize(from)) {
            move(from[inTheWay], (allCells - CellSet::of(from) - CellSet::of(to)).first());
        }
        move(from[piece], to[piece]);
    }
    return moves;
}

Reply SandboxTask::answer(Cell cell, const Scene& scene)
{
    const auto piece = std::ranges::find(m_places, cell) - m_places.begin();
    if (piece == std::ssize(m_places)) {
        return answer(Drag{cell}, scene);
    }
    m_held = piece;
    return {.text = say(Tr::tr("Now drag it, or pick the cell where it should go."))};
}

Reply SandboxTask::answer(Drag drag, const Scene& /*scene*/)
{
    if (!m_held) {
        return {.text = say(Tr::tr("First pick one of the three coloured cells."))};
    }
    if (!CellSet::of(m_places).contains(drag.to)) {
        m_places[*m_held] = drag.to;
        setDone(isDone() || meetsGoal(m_places));
    }
    return comment();
}

Reply SandboxTask::comment() const
{
    const Verdict verdict = verdictOn(m_places);
    if (!verdict.wing) {
        return {isDone() ? Mood::Neutral : Mood::Bad, verdict.message};
    }
    const int size = verdict.wing->zone.size();
    return {.text = say(Tr::tr("The pattern holds. Its kill zone has %1 cell(s).", nullptr, size),
                        size)};
}

} // namespace wings::course
