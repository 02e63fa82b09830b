#include "tutor/course/reader/lesson_tasks.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/argument.h"

#include <algorithm>

namespace wings::course {
namespace {

/// Points at the cell of a wrong answer, and rings it if it is a candidate.
void showWrong(Scene& scene, Cell cell)
{
    scene.blame({cell});
}

void showWrong(Scene& scene, Candidate candidate)
{
    scene.ring({candidate}, Tone::Strike);
}

} // namespace

std::vector<Option> ChoiceTask::options() const
{
    std::vector<Option> labels;
    labels.reserve(m_answers.size());
    for (const Answer& each : m_answers) {
        labels.push_back({each.label});
    }
    return labels;
}

std::vector<Move> ChoiceTask::solution() const
{
    const auto right = std::ranges::find_if(m_answers, &Answer::isRight);
    return {Choice{static_cast<int>(right - m_answers.begin())}};
}

Reply ChoiceTask::answer(Choice choice, const Scene& /*scene*/)
{
    const Answer& option = m_answers.at(choice.index);
    setDone(option.isRight());
    return {isDone() ? Mood::Good : Mood::Bad, option.objection};
}

std::vector<Option> NotesTask::options() const
{
    std::vector<Option> options;
    for (const Digit digit : allDigits) {
        options.push_back({Prose(markupOf(digit)), m_chosen.contains(digit), Option::Place::Short});
    }
    return options;
}

std::vector<Move> NotesTask::solution() const
{
    const DigitSet right = m_position.allowed(m_cell);
    std::vector<Choice> choices;
    for (const Digit digit : (right - m_chosen) | (m_chosen - right)) {
        choices.push_back({digit.index()});
    }
    return toggling(choices);
}

Reply NotesTask::answer(Choice choice, const Scene& /*scene*/)
{
    m_chosen.toggle(Digit::fromIndex(choice.index));
    return {};
}

Reply NotesTask::answer(Submit /*submit*/, const Scene& scene)
{
    const DigitSet right = m_position.allowed(m_cell);
    if (const DigitSet barred = m_chosen - right; !barred.empty()) {
        const Cell holder = (peers(m_cell) & m_position.values().cellsWith(barred.first())).first();
        Scene shown = scene;
        shown.setRole({holder}, {});
        return {Mood::Bad,
                say(Tr::tr("%1 cannot be %2: %3 already has one, in %4."), m_cell, barred.first(),
                    *sharedHouse({m_cell, holder}), holder),
                shown};
    }
    setDone(m_chosen == right);
    const int missing = (right - m_chosen).size();
    return isDone() ? Reply{Mood::Good}
                    : Reply{Mood::Bad, say(Tr::tr("Those can all be there, but so can %1 more "
                                                  "digit(s). Go through all nine.",
                                                  nullptr, missing),
                                           missing)};
}

template <class Element>
PickTask<Element>::PickTask(std::vector<Element> right, std::map<Element, Miss> misses,
                            Wanted wanted, Emphasis::Style style)
    : m_left(std::move(right)), m_misses(std::move(misses)), m_wanted(wanted), m_style(style)
{
}

template <class Element>
Task::Input PickTask<Element>::input() const
{
    return std::is_same_v<Element, Cell> ? Input::Cells : Input::Candidates;
}

template <class Element>
Scene PickTask<Element>::drawnOn(Scene scene) const
{
    for (const Element found : m_found) {
        if constexpr (std::is_same_v<Element, Cell>) {
            scene.roles[found] = {Role::Look::Picked, say(Tr::tr("found"))};
        } else {
            scene.emphases.push_back(
                {found, m_style, m_style == Emphasis::Style::Struck ? Tone::Strike : Tone::First});
        }
    }
    return scene;
}

template <class Element>
std::vector<Move> PickTask<Element>::solution() const
{
    return {m_left.begin(), m_wanted == Wanted::All ? m_left.end() : m_left.begin() + 1};
}

template <class Element>
Reply PickTask<Element>::answer(Element picked, const Scene& scene)
{
    if (const auto miss = m_misses.find(picked); miss != m_misses.end()) {
        Scene shown = drawnOn(scene);
        showWrong(shown, picked);
        if (!miss->second.region.cells.empty()) {
            shown.regions = {miss->second.region};
        }
        return {Mood::Bad, miss->second.reason, shown};
    }
    if (std::erase(m_left, picked) > 0) {
        m_found.push_back(picked);
    }
    setDone(m_wanted == Wanted::All ? m_left.empty() : !m_found.empty());
    if (m_found.empty()) {
        return {};
    }
    return {Mood::Good, say(Tr::tr("Yes. Find %1 more."), static_cast<int>(m_left.size()))};
}

template class PickTask<Cell>;
template class PickTask<Candidate>;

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

Feedback SandboxTask::feedbackOn(const Places& places) const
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
    return !isSound && feedbackOn(places).verdict == std::get<Verdict>(m_goal);
}

Scene SandboxTask::drawnOn(Scene scene) const
{
    const Feedback feedback = feedbackOn(m_places);
    if (feedback.wing) {
        const Argument argument(diagramOf(m_places), *feedback.wing);
        scene = argument.sceneOfAllCases();
        showZone(scene, argument);
    } else {
        scene = feedback.stages.front().scene;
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
    const Feedback feedback = feedbackOn(m_places);
    if (!feedback.wing) {
        return {isDone() ? Mood::Neutral : Mood::Bad, feedback.message};
    }
    const int size = feedback.wing->zone.size();
    return {.text = say(Tr::tr("The pattern holds. Its kill zone has %1 cell(s).", nullptr, size),
                        size)};
}

} // namespace wings::course
