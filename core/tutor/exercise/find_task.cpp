#include "tutor/exercise/find_task.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/search.h"

#include <algorithm>

namespace wings {

bool isSameWing(const Deduction& one, const Deduction& other)
{
    return one.cells == other.cells ||
           (one.pivot.size() > 1 && one.wings == other.wings && one.strikes == other.strikes);
}

FindTask::FindTask(const Position& position, Goal goal)
    : m_position(position), m_goal(std::move(goal))
{
    assert(m_goal.wing || m_goal.want == Want::OneIfAny || m_goal.want == Want::Start);
    restartPath();
}

void FindTask::setSorting(bool sorts)
{
    m_sorts = sorts && canSort();
    if (isTrying() && !startsIn(m_position, pattern()).contains(m_path.front())) {
        restartPath();
    }
}

std::optional<Deduction> FindTask::wingInReach() const
{
    if (!isTrying() || m_goal.want != Want::One ||
        pattern().startsOf(m_position, m_goal.wing.value()).contains(m_path.front())) {
        return std::nullopt;
    }
    const std::vector<Deduction> wings = wingsFrom(m_position, pattern(), m_path.front());
    return wings.empty() ? std::nullopt
                         : std::optional(std::ranges::max(wings, {}, [&](const Deduction& wing) {
                               return (wing.cells & picked()).size();
                           }));
}

std::vector<Deduction> FindTask::unfound() const
{
    std::vector<Deduction> wings = m_goal.want == Want::Start
                                       ? wingsFrom(m_position, pattern(), m_goal.given.first())
                                       : findAll(m_goal.technique, m_position);
    std::erase_if(wings, [&](const Deduction& wing) {
        return std::ranges::any_of(m_found,
                                   [&](const Deduction& found) { return isSameWing(wing, found); });
    });
    return wings;
}

std::vector<std::pair<Option, FindTask::Effect>> FindTask::choices() const
{
    using enum Option::Place;
    std::vector<std::pair<Option, Effect>> choices;
    for (const auto& [heading, leads] :
         isTrying() ? pattern().leads(m_position, m_path).sides : std::vector<Leads::Side>()) {
        if (leads.empty()) {
            choices.emplace_back(Option{{}, false, Column, heading}, Call::Nothing);
        }
        for (const Lead& lead : leads) {
            choices.emplace_back(Option{labelOf(lead), picked().containsAll(lead.cells), Column,
                                        &lead == leads.data() ? heading : Prose()},
                                 lead.cells);
        }
    }
    if (isTrying() && (m_goal.given.empty() || m_goal.want == Want::Start)) {
        choices.emplace_back(Option{say(Tr::tr("Dead end")), false, Short}, Call::DeadEnd);
    }
    if (m_goal.want == Want::OneIfAny || !m_found.empty()) {
        choices.emplace_back(
            Option{say(m_found.empty() ? Tr::tr("There is none") : Tr::tr("That is all")), false,
                   Short},
            Call::NoMore);
    }
    return choices;
}

std::vector<Option> FindTask::options() const
{
    std::vector<Option> options;
    for (const auto& [option, effect] : choices()) {
        options.push_back(option);
    }
    return options;
}

Prose FindTask::title() const
{
    return isTrying() && m_goal.given.empty()
               ? say(Tr::tr("Try %1 as the %2"), m_path.front(), pattern().searchMethod().startRole)
               : Prose();
}

Prose FindTask::text() const
{
    // A lesson that gives the start has its own words for the first pick.
    if (!m_sorts || (m_goal.want == Want::Start && picked().empty())) {
        return {};
    }
    if (isTrying()) {
        return pattern().leads(m_position, m_path).text;
    }
    return (m_goal.isNamed ? Prose()
                           : say(Tr::tr("Look for this pattern: %1."), Prose(pattern().name(1))))
        .add(pattern().searchMethod().text)
        .addParagraph(say(
            Tr::tr("**Click a cell to try it.** Most cells are dead ends, and that is normal.")))
        .add(m_goal.want == Want::All
                 ? say(Tr::tr("Go on until there are no more, and then say **That is all**."))
                 : Prose());
}

Prose FindTask::lack() const
{
    if (m_goal.want != Want::Start && !m_goal.given.empty()) {
        return picked().hasTwo() ? Prose() : say(Tr::tr("Pick exactly two cells."));
    }
    return m_path.size() < 3 ? say(Tr::tr("A pattern has at least three cells."))
                             : sizeError(m_position, CellSet::of(m_path)).value_or(Prose());
}

Prose FindTask::answerText() const
{
    Prose text = m_found.empty() ? Prose()
                                 : Prose(Tr::tr("Found so far: %n.", nullptr, std::ssize(m_found)));
    if (m_sorts && m_path.empty() && !m_tried.empty()) {
        text.add(Prose(Tr::tr("%1 of %2 cells tried.")
                           .arg(m_tried.size())
                           .arg(startsIn(m_position, pattern()).size())));
    }
    if (!picked().empty() && (!isTrying() || m_path.size() > 1)) {
        text.add(say(Tr::tr("You have picked %1."), picked())).add(m_sorts ? Prose() : lack());
    }
    return text;
}

Scene FindTask::drawnOn(Scene scene) const
{
    for (const Deduction& wing : m_found) {
        scene.strike(wing.strikes);
    }
    scene.ticked |= m_tried;
    scene.setRole(picked(), {Role::Look::Picked, say(Tr::tr("picked"))});
    if (isTrying()) {
        drawLeads(scene, pattern(), m_path);
    }
    return scene;
}

std::vector<Move> FindTask::solution() const
{
    const bool wantsItsOwn = m_goal.want == Want::One || m_goal.want == Want::ThisOne;
    const std::vector<Deduction> wings = wantsItsOwn ? std::vector{*m_goal.wing} : unfound();
    if (wings.empty()) {
        return {Choice{static_cast<int>(choices().size()) - 1}};
    }
    // What is picked is put back first, last pick first, so that the search starts afresh.
    std::vector<Cell> clicks(m_path.rbegin(), m_path.rend() - m_goal.given.size());
    const CellSet cells = wings.front().cells - m_goal.given;
    const CellSet start =
        m_goal.given.empty() ? CellSet{startOf(m_position, pattern(), wings.front())} : CellSet();
    const CellSet leads = start.empty() ? CellSet() : cells & leadsFrom(start.first());
    for (const CellSet part : {start, leads, cells - start - leads}) {
        std::ranges::copy(part, std::back_inserter(clicks));
    }
    return toggling(clicks);
}

CellSet FindTask::leadsFrom(Cell start) const
{
    CellSet cells;
    for (const Leads::Side& side : pattern().leads(m_position, {start}).sides) {
        for (const Lead& lead : side.leads) {
            cells |= lead.cells;
        }
    }
    return cells;
}

void FindTask::toggle(Cell cell)
{
    if (m_sorts && !m_path.empty() && cell == m_path.front()) {
        restartPath();
    } else if (std::erase(m_path, cell) == 0) {
        m_path.push_back(cell);
    }
}

void FindTask::dropChosenSets()
{
    for (const auto& [option, effect] : choices()) {
        if (const auto* cells = std::get_if<CellSet>(&effect);
            cells != nullptr && option.isChosen && !cells->hasOne()) {
            std::erase_if(m_path, [&](Cell cell) { return cells->contains(cell); });
        }
    }
}

Reply FindTask::answer(Cell cell, const Scene& scene)
{
    if (m_position.valueAt(cell) || scene.veiled.contains(cell)) {
        return Task::answer(cell, scene);
    }
    if (m_goal.given.contains(cell)) {
        return {.text = say(Tr::tr("%1 is picked already. Pick the cells that go with it."), cell)};
    }
    if (m_sorts && m_path.empty() && !startsIn(m_position, pattern()).contains(cell)) {
        return {.text = say(Tr::tr("%1 has %2. Start from %3."), cell, m_position.candidates(cell),
                            pattern().searchMethod().starts.description)};
    }

    // Until a lead is picked, a click on some other start means "try that one".
    if (isTrying() && m_goal.given.empty() && m_path.size() == 1 && cell != m_path.front() &&
        (startsIn(m_position, pattern()) - leadsFrom(m_path.front())).contains(cell)) {
        restartPath();
    }
    toggle(cell);
    return {};
}

Reply FindTask::answer(Choice choice, const Scene& scene)
{
    const auto [option, effect] = choices().at(choice.index);
    if (const auto* cells = std::get_if<CellSet>(&effect)) {
        if (!option.isChosen && !cells->hasOne()) {
            dropChosenSets();
        }
        for (const Cell cell : option.isChosen ? *cells : *cells - picked()) {
            toggle(cell);
        }
        return {};
    }
    if (effect == Effect(Call::Nothing)) {
        return {};
    }
    return effect == Effect(Call::DeadEnd) ? callDeadEnd(scene) : callNoMore(scene);
}

Reply FindTask::overlooked(const Prose& message, const Scene& scene, const Deduction& wing)
{
    return conclude(
        verdictOf(Judgement::MissedWing, message, drawnOn(scene))
            .append(searchStages(m_position, pattern(), wing), say(Tr::tr("the search"))));
}

Reply FindTask::callDeadEnd(const Scene& scene)
{
    const Cell start = m_path.front();
    const std::vector<Deduction> left = unfound();
    const auto wing = std::ranges::find_if(left, [&](const Deduction& each) {
        return pattern().startsOf(m_position, each).contains(start);
    });
    if (wing != left.end()) {
        return overlooked(
            say(Tr::tr("Look again: %1 does lead to a pattern that strikes something."), start),
            scene, *wing);
    }
    const Prose lack = wingsFrom(m_position, pattern(), start).empty()
                           ? pattern().leads(m_position, {start}).lack
                           : say(Tr::tr("You have found all that start here."));
    m_tried.insert(start);
    restartPath();
    setDone(m_goal.want == Want::Start);
    return {.mood = Mood::Good, .text = lack, .title = say(Tr::tr("Yes, %1 is a dead end"), start)};
}

Reply FindTask::callNoMore(const Scene& scene)
{
    const Prose name(pattern().name(1));
    if (const std::vector<Deduction> left = unfound(); !left.empty()) {
        return overlooked(say(m_found.empty()
                                  ? Tr::tr("One %1 on this board does strike something.")
                                  : Tr::tr("One more %1, at least, is still on the board."),
                              name),
                          scene, left.front());
    }
    restartPath();
    Scene shown = drawnOn(scene);
    shown.ticked = m_found.empty() ? startsIn(m_position, pattern()) : CellSet();
    Verdict verdict = verdictOf(
        Judgement::Correct,
        say(m_found.empty()
                ? Tr::tr("No %1 strikes anything here. Knowing when to stop is half of the search.")
                : Tr::tr("You have found every %1 on the board."),
            name),
        shown);
    return conclude(m_found.empty()
                        ? verdict.append(searchStages(m_position, pattern(), std::nullopt))
                        : verdict);
}

Reply FindTask::answer(Submit /*submit*/, const Scene& scene)
{
    // A whole pattern that is picked while some other start is on trial is the answer meant.
    const bool leavesStart =
        isTrying() && m_goal.given.empty() && m_path.size() > 3 &&
        !recognise(m_goal.technique, m_position, picked() - m_path.front()).empty() &&
        recognise(m_goal.technique, m_position, picked()).empty();
    if (leavesStart) {
        m_path.erase(m_path.begin());
    }
    const CellSet cells = CellSet::of(m_path);
    Verdict verdict =
        judge(m_position, cells, {},
              m_goal.isNamed || m_sorts ? std::optional(m_goal.technique) : std::nullopt);
    const Shape shape = pattern().shape();
    if (!verdict.isRight() && !m_goal.given.empty() && shape.startsFromPivot && picked().hasTwo() &&
        shape.fits(cells)) {
        verdict = judge(m_position, Figure{m_goal.technique,
                                           {m_goal.given.begin(), m_goal.given.end()},
                                           {picked().first(), picked().last()}});
    }
    // A search turns these up in its ordinary course, so they are no miss.
    const bool strikesOutOfSight =
        verdict.isRight() && scene.veiled.containsAll(verdict.strikes.cells());
    const bool isOneHouse = verdict.judgement == Judgement::NakedTriple && m_goal.given.empty();
    if (verdict.judgement == Judgement::NothingToStrike || isOneHouse || strikesOutOfSight) {
        Reply reply = strikesOutOfSight
                          ? Reply{.text = say(Tr::tr("These cells rule nothing out in the part of "
                                                     "the board that is shown."))}
                          : Reply::from(verdict);
        reply.mood = Mood::Neutral;
        reply.title =
            say(verdict.judgement == Judgement::NothingToStrike ? Tr::tr("Real, but keep looking")
                                                                : Tr::tr("Keep looking"));
        m_path.resize(m_sorts ? 1 : m_goal.given.size());
        return reply;
    }
    if (!verdict.isRight()) {
        // A lesson that tries one start at a time has the others still to come.
        return conclude(m_goal.want == Want::Start
                            ? verdict
                            : verdict.append(searchStages(m_position, pattern(), m_goal.wing),
                                             say(Tr::tr("the search"))));
    }
    if (!verdict.wing || verdict.wing->cells != cells) {
        return {.text = say(
                    Tr::tr("Together, %1 do rule something out, so you are close. But they are not "
                           "exactly a pattern: perhaps it needs fewer of them."),
                    cells)};
    }
    return accept(std::move(verdict));
}

Reply FindTask::accept(Verdict verdict)
{
    const Deduction wing = verdict.wing.value();
    const bool isOfItsKind = !recognise(m_goal.technique, m_position, wing.cells).empty();
    const bool countsAny = m_goal.want == Want::One || m_goal.want == Want::Start;
    if (countsAny || (m_goal.want == Want::OneIfAny && isOfItsKind) ||
        (m_goal.want == Want::ThisOne && wing.cells == m_goal.wing->cells)) {
        return conclude(verdict);
    }
    restartPath();
    Prose next =
        say(Tr::tr("Well spotted, but the question is about the %1."), Prose(pattern().name(1)));
    if (m_goal.want == Want::ThisOne) {
        next = say(
            Tr::tr(
                "Well spotted. The lesson goes on with another one, of %1 cells. Find that too."),
            m_goal.wing->cells.size());
    } else if (isOfItsKind) {
        const bool isNew = std::ranges::none_of(
            m_found, [&](const Deduction& found) { return isSameWing(wing, found); });
        for (const Deduction& reading : isNew ? recognise(m_goal.technique, m_position, wing.cells)
                                              : std::vector<Deduction>()) {
            if (!reading.strikes.empty() &&
                (m_found.empty() || m_found.back().cells != wing.cells)) {
                m_found.push_back(reading);
            }
        }
        next = say(isNew ? Tr::tr("Find another, or say that this is all.")
                         : Tr::tr("You have found this one already."));
    }
    return {Mood::Good, verdict.message.addParagraph(next), verdict.stages.front().scene};
}

} // namespace wings
