#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/exercise/tasks.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/search.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>
#include <iterator>

// FindTask is what all searches share: picking cells, and having them judged. While it sorts, the
// first cell picked is tried as a start: its leads are laid out, and the learner follows them or
// calls it a dead end. Each goal is a subclass, which says what becomes of a wing that is found.
namespace wings {
namespace {

/// What a search is set on.
struct SearchSetting {
    Position position;
    Technique technique;
    /// The one that is shown to a learner who fails, if any.
    std::optional<Deduction> example;
    Naming naming = Naming::Named;
    /// The cells that are picked already: a pivot, or a start.
    CellSet given;
};

class FindTask : public Task {
public:
    explicit FindTask(SearchSetting setting) : m_setting(std::move(setting)) { restartPath(); }

    Input input() const override { return Input::Cells; }
    std::vector<Option> options() const override;
    Prose answerText() const override;
    bool needsSubmit() const override { return !cellsWanted(); }
    bool canSubmit() const override;
    bool canSort() const override { return given().size() < 2; }
    void setSorting(bool sorts) override;
    Prose title() const override;
    Prose text() const override;
    Scene drawnOn(Scene scene) const override;

protected:
    /// The picks are exactly a wing that strikes something, which `feedback` holds.
    virtual Reply accept(Feedback feedback) = 0;
    /// The picks are no such wing.
    virtual Reply reject(Feedback feedback);
    /// How many cells an answer has, the given ones among them, if the learner knows.
    virtual std::optional<int> cellsWanted() const;
    /// Whether these cells are a wing that the search is for.
    virtual bool isSought(CellSet cells) const;
    /// The wings that are still to be found.
    virtual std::vector<Deduction> unfound() const { return findAll(technique(), position()); }
    virtual bool offersDeadEnd() const { return given().empty(); }
    virtual Reply callDeadEnd(const Scene& scene);

    const Position& position() const { return m_setting.position; }
    Technique technique() const { return m_setting.technique; }
    const Pattern& pattern() const { return patternOf(technique()); }
    const Deduction& example() const { return m_setting.example.value(); }
    CellSet given() const { return m_setting.given; }
    CellSet picked() const { return CellSet::of(m_path) - given(); }
    bool sorts() const { return m_sorts; }
    /// The start that is being tried, if any.
    std::optional<Cell> start() const;

    using Task::answer;
    Reply answer(Cell cell, const Scene& scene) override;
    Reply answer(Submit submit, const Scene& scene) override;
    Reply answer(Choice choice, const Scene& scene) override;
    void restartPath()
    {
        m_path.assign(given().begin(), given().end());
        m_replaced = {};
    }
    /// The moves that find this wing.
    std::vector<Move> movesTo(const Deduction& wing) const;
    /// The moves that find the first of these wings, or with none, choose the last option.
    std::vector<Move> movesToFirst(const std::vector<Deduction>& wings) const;
    /// Grants a find that does not finish the task, and starts the next search.
    Reply goOnFrom(Feedback feedback, const Prose& next);
    Reply overlooked(const Prose& message, const Scene& scene, const Deduction& wing);

private:
    /// An option that picks some cells.
    struct LeadOption {
        Option option;
        CellSet cells;
    };

    std::vector<LeadOption> leadOptions() const;
    /// The cells that could come next on a path.
    CellSet leadsFrom(const std::vector<Cell>& path) const;
    bool knowsTechnique() const { return m_setting.naming == Naming::Named || m_sorts; }
    /// Why the picks cannot be judged yet.
    Prose lack() const;
    bool isWhole() const;
    bool liesInAWing(CellSet cells) const;
    /// Whether the cell is a lead that can only be meant in place of the one that is picked.
    bool isRival(Cell cell) const;
    void toggle(Cell cell);
    /// Takes back all but the start, or the given cells.
    void dropPicks() { m_path.resize(m_sorts ? 1 : given().size()); }
    Feedback judgePicks() const;

    SearchSetting m_setting;
    bool m_sorts = false;
    /// The cells picked, in order.
    std::vector<Cell> m_path;
    /// The lead that a rival has last replaced, if any.
    CellSet m_replaced;
    CellSet m_deadEnds;
};

std::optional<Cell> FindTask::start() const
{
    return m_sorts && !m_path.empty() ? std::optional(m_path.front()) : std::nullopt;
}

void FindTask::setSorting(bool sorts)
{
    m_sorts = sorts && canSort();
    if (start() && !startsIn(position(), pattern()).contains(*start())) {
        restartPath();
    }
}

std::vector<FindTask::LeadOption> FindTask::leadOptions() const
{
    if (!start()) {
        return {};
    }
    std::vector<LeadOption> all;
    for (const Leads::Side& side : pattern().leads(position(), m_path).sides) {
        for (const Lead& lead : side.leads) {
            all.push_back(
                {{.label = (lead.name.isEmpty() ? Prose(markupOf(lead.cells)) : Prose(lead.name))
                               .add(lead.note),
                  .isChosen = picked().containsAll(lead.cells),
                  .place = Option::Place::Spoken,
                  .heading = &lead == side.leads.data() ? side.heading : Prose()},
                 lead.cells});
        }
    }
    return all;
}

std::vector<Option> FindTask::options() const
{
    std::vector<Option> all;
    std::ranges::transform(leadOptions(), std::back_inserter(all), &LeadOption::option);
    if (start() && offersDeadEnd()) {
        all.push_back({.label = say(Tr::tr("Dead end")), .place = Option::Place::Short});
    }
    return all;
}

Prose FindTask::title() const
{
    if (const Prose own = start() ? pattern().leads(position(), m_path).title : Prose();
        !own.isEmpty()) {
        return own;
    }
    return start() && given().empty()
               ? say(Tr::tr("Try %1 as the %2"), *start(), pattern().searchMethod().startRole)
               : Prose();
}

Prose FindTask::text() const
{
    if (!m_sorts) {
        return {};
    }
    if (m_path.size() > 1 && leadsFrom(m_path).empty()) {
        return say(offersDeadEnd() ? Tr::tr("**Nothing goes on from here.** Click your last cell "
                                            "again to take it back, or say Dead end.")
                                   : Tr::tr("**Nothing goes on from here.** Click your last cell "
                                            "again to take it back."));
    }
    if (start()) {
        return pattern().leads(position(), m_path).text;
    }
    return (m_setting.naming == Naming::Named
                ? Prose()
                : say(Tr::tr("Look for this pattern: %1."), Prose(pattern().name(1))))
        .add(pattern().searchMethod().text)
        .addParagraph(say(
            Tr::tr("**Click a cell to try it.** Most cells are dead ends, and that is normal.")));
}

Prose FindTask::lack() const
{
    return m_path.size() < 3 ? say(Tr::tr("A pattern has at least three cells."))
                             : sizeError(position(), CellSet::of(m_path)).value_or(Prose());
}

bool FindTask::canSubmit() const
{
    const bool isTooShort = m_sorts && std::ssize(m_path) < pattern().shape().fewestCells;
    return needsSubmit() && lack().isEmpty() && !isTooShort;
}

std::optional<int> FindTask::cellsWanted() const
{
    const Shape shape = pattern().shape();
    return knowsTechnique() && shape.fewestCells == shape.mostCells ? std::optional(shape.mostCells)
                                                                    : std::nullopt;
}

bool FindTask::isSought(CellSet cells) const
{
    const std::vector<Deduction> wings = knowsTechnique() ? unfound() : findEveryWing(position());
    return std::ranges::count(wings, cells, &Deduction::cells) > 0;
}

bool FindTask::isWhole() const
{
    const CellSet cells = CellSet::of(m_path);
    const bool isTrial = start() && given().empty();
    if (!lack().isEmpty()) {
        return false;
    }
    if (isSought(cells) || (isTrial && isSought(cells - *start()))) {
        return true;
    }
    if (!cellsWanted() || cells.size() < cellsWanted()) {
        return false;
    }
    // One more pick is awaited from a learner who has turned from the start to some other wing.
    return !isTrial || !liesInAWing(cells - *start());
}

bool FindTask::liesInAWing(CellSet cells) const
{
    return std::ranges::any_of(
        unfound(), [&](const Deduction& wing) { return wing.cells.containsAll(cells); });
}

Prose FindTask::answerText() const
{
    Prose text;
    if (m_sorts && m_path.empty() && !m_deadEnds.empty()) {
        text.add(Prose(Tr::tr("%1 of %2 cells tried.")
                           .arg(m_deadEnds.size())
                           .arg(startsIn(position(), pattern()).size())));
    }
    if (!picked().empty() && !start()) {
        text.add(say(Tr::tr("You have picked %1."), picked()))
            .add(cellsWanted() ? Prose() : lack());
    }
    return text;
}

Scene FindTask::drawnOn(Scene scene) const
{
    scene.ticked |= m_deadEnds;
    scene.setRole(picked(), {Role::Look::Picked, say(Tr::tr("picked"))});
    if (start()) {
        drawLeads(scene, pattern(), m_path);
    }
    return scene;
}

std::vector<Move> FindTask::movesTo(const Deduction& wing) const
{
    // What is picked is put back first, last pick first, so that the search starts afresh.
    std::vector<Cell> clicks(m_path.rbegin(), m_path.rend() - given().size());
    const CellSet cells = wing.cells - given();
    const CellSet first =
        given().empty() ? CellSet{startOf(position(), pattern(), wing)} : CellSet();
    const CellSet leads = first.empty() ? CellSet() : cells & leadsFrom({first.first()});
    CellSet soFar = given();
    for (const CellSet part : {first, leads, cells - first - leads}) {
        for (const Cell cell : part) {
            // A smaller wing within this one is accepted as soon as it is whole.
            if (!isSought(soFar)) {
                clicks.push_back(cell);
                soFar.insert(cell);
            }
        }
    }
    return {clicks.begin(), clicks.end()};
}

std::vector<Move> FindTask::movesToFirst(const std::vector<Deduction>& wings) const
{
    if (wings.empty()) {
        return {Choice{static_cast<int>(options().size()) - 1}};
    }
    return movesTo(wings.front());
}

CellSet FindTask::leadsFrom(const std::vector<Cell>& path) const
{
    CellSet cells;
    for (const Leads::Side& side : pattern().leads(position(), path).sides) {
        for (const Lead& lead : side.leads) {
            cells |= lead.cells;
        }
    }
    return cells;
}

bool FindTask::isRival(Cell cell) const
{
    return start() && m_path.size() == 2 && cell != m_path.back() &&
           (leadsFrom({*start()}) - leadsFrom(m_path)).contains(cell) &&
           !liesInAWing(CellSet::of(m_path) | cell);
}

void FindTask::toggle(Cell cell)
{
    if (cell == start()) {
        restartPath();
    } else if (std::erase(m_path, cell) == 0) {
        m_path.push_back(cell);
    }
}

Reply FindTask::answer(Cell cell, const Scene& scene)
{
    if (position().valueAt(cell) || scene.veiled.contains(cell)) {
        return Task::answer(cell, scene);
    }
    if (given().contains(cell)) {
        return {.text = say(Tr::tr("%1 is picked already. Pick the cells that go with it."), cell)};
    }
    if (m_sorts && m_path.empty() && !startsIn(position(), pattern()).contains(cell)) {
        return {.text = say(Tr::tr("%1 has %2. Start from %3."), cell, position().candidates(cell),
                            pattern().searchMethod().starts.description)};
    }

    // Until a lead is picked, a click on some other start means "try that one".
    if (start() && given().empty() && m_path.size() == 1 && cell != start() &&
        (startsIn(position(), pattern()) - leadsFrom(m_path)).contains(cell)) {
        restartPath();
    } else if (isRival(cell)) {
        m_replaced = {m_path.back()};
        m_path.pop_back();
    } else if (start() && given().empty() && !m_replaced.empty() &&
               isSought((picked() - *start()) | m_replaced | cell)) {
        // It was no rival after all: the learner has turned from the start to another wing.
        std::ranges::copy(m_replaced - picked() - cell, std::back_inserter(m_path));
    }
    toggle(cell);
    return isWhole() ? answer(Submit{}, scene) : Reply();
}

Reply FindTask::answer(Choice choice, const Scene& scene)
{
    const std::vector<LeadOption> leads = leadOptions();
    if (choice.index == std::ssize(leads) && start() && offersDeadEnd()) {
        return callDeadEnd(scene);
    }
    const auto [option, cells] = leads.at(choice.index);
    if (!option.isChosen && cells.size() > 1) {
        // Leads of several cells exclude each other, so choosing one takes back the others.
        for (const LeadOption& other : leads) {
            if (other.option.isChosen && other.cells.size() > 1) {
                std::erase_if(m_path, [&](Cell cell) { return other.cells.contains(cell); });
            }
        }
    }
    for (const Cell cell : option.isChosen ? cells : cells - picked()) {
        toggle(cell);
    }
    return isWhole() ? answer(Submit{}, scene) : Reply();
}

Reply FindTask::overlooked(const Prose& message, const Scene& scene, const Deduction& wing)
{
    return conclude(
        feedbackOf(Verdict::MissedWing, message, drawnOn(scene))
            .append(searchStages(position(), pattern(), wing), say(Tr::tr("the search"))));
}

Reply FindTask::callDeadEnd(const Scene& scene)
{
    const Cell tried = start().value();
    for (const Deduction& wing : unfound()) {
        if (pattern().startsOf(position(), wing).contains(tried)) {
            return overlooked(
                say(Tr::tr("Look again: %1 does lead to a pattern that strikes something."), tried),
                scene, wing);
        }
    }
    const Prose why = wingsFrom(position(), pattern(), tried).empty()
                          ? pattern().leads(position(), {tried}).lack
                          : say(Tr::tr("You have found all that start here."));
    m_deadEnds.insert(tried);
    restartPath();
    return {.mood = Mood::Good, .text = why, .title = say(Tr::tr("Yes, %1 is a dead end"), tried)};
}

Feedback FindTask::judgePicks() const
{
    const CellSet cells = CellSet::of(m_path);
    Feedback feedback =
        judge(position(), cells, {}, knowsTechnique() ? std::optional(technique()) : std::nullopt);
    const Shape shape = pattern().shape();
    if (feedback.isRight() || given().empty() || !shape.startsFromPivot || !picked().hasTwo() ||
        !shape.fits(cells)) {
        return feedback;
    }
    // With the pivot given, the fault is told in the parts that the learner meant.
    return judge(position(), Figure{.technique = technique(),
                                    .pivot = {given().begin(), given().end()},
                                    .wings = {picked().first(), picked().last()}});
}

Reply FindTask::answer(Submit /*submit*/, const Scene& scene)
{
    // A whole pattern that is picked while some other start is on trial is the answer meant.
    if (start() && given().empty() && m_path.size() > 3 &&
        !recognise(technique(), position(), picked() - *start()).empty() &&
        recognise(technique(), position(), picked()).empty()) {
        m_path.erase(m_path.begin());
    }
    Feedback feedback = judgePicks();
    const CellSet cells = CellSet::of(m_path);
    if (cellsWanted()) {
        // Or the next click would be judged along with them.
        dropPicks();
    }

    // A search turns these up in its ordinary course, so they are no miss.
    const bool isUseless = feedback.verdict == Verdict::NothingToStrike;
    const bool isOneHouse = feedback.verdict == Verdict::NakedTriple && given().empty();
    const bool isNoWing = feedback.verdict == Verdict::Uniqueness;
    const bool strikesOutOfSight =
        feedback.isRight() && scene.veiled.containsAll(feedback.strikes.cells());
    if (isUseless || isOneHouse || isNoWing || strikesOutOfSight) {
        Reply reply = strikesOutOfSight
                          ? Reply{.text = say(Tr::tr("These cells rule nothing out in the part of "
                                                     "the board that is shown."))}
                          : Reply::from(feedback);
        reply.mood = Mood::Neutral;
        reply.title =
            say(isUseless || isNoWing ? Tr::tr("Real, but keep looking") : Tr::tr("Keep looking"));
        reply.text.addParagraph(say(Tr::tr("Click a cell to search on.")));
        // The reply's picture shows no start, so none must be left on trial.
        restartPath();
        return reply;
    }
    if (!feedback.isRight()) {
        return reject(std::move(feedback));
    }
    if (!feedback.wing || feedback.wing->cells != cells) {
        return {.text = say(
                    Tr::tr("Together, %1 do rule something out, so you are close. But they are not "
                           "exactly a pattern: perhaps it needs fewer of them."),
                    cells)};
    }
    return accept(std::move(feedback));
}

Reply FindTask::reject(Feedback feedback)
{
    return conclude(feedback.append(searchStages(position(), pattern(), m_setting.example),
                                    say(Tr::tr("the search"))));
}

Reply FindTask::goOnFrom(Feedback feedback, const Prose& next)
{
    restartPath();
    // Its strikes are not drawn, since the search goes on with those candidates in place.
    return {Mood::Good, feedback.message.addParagraph(next),
            patternScene(position(), feedback.wing.value())};
}

class FindOneTask : public FindTask {
public:
    using FindTask::FindTask;

    std::vector<Move> solution() const override { return movesTo(example()); }

    std::optional<Deduction> wingInReach() const override
    {
        if (!start() || pattern().startsOf(position(), example()).contains(*start())) {
            return std::nullopt;
        }
        const std::vector<Deduction> wings = wingsFrom(position(), pattern(), *start());
        if (wings.empty()) {
            return std::nullopt;
        }
        return std::ranges::max(
            wings, {}, [&](const Deduction& wing) { return (wing.cells & picked()).size(); });
    }

private:
    Reply accept(Feedback feedback) override { return conclude(feedback); }
};

class FindWingsTask final : public FindOneTask {
public:
    using FindOneTask::FindOneTask;

private:
    std::optional<int> cellsWanted() const override { return given().size() + 2; }
};

class FindThisTask final : public FindTask {
public:
    using FindTask::FindTask;

    std::vector<Move> solution() const override { return movesTo(example()); }

private:
    /// A smaller wing within its own must not stop the learner on the way.
    bool isSought(CellSet cells) const override
    {
        return cells == example().cells ||
               (!example().cells.containsAll(cells) && FindTask::isSought(cells));
    }

    Reply accept(Feedback feedback) override
    {
        if (feedback.wing->cells == example().cells) {
            return conclude(feedback);
        }
        return goOnFrom(feedback,
                        say(Tr::tr("Well spotted. The lesson goes on with another one, of "
                                   "%1 cells. Find that too."),
                            example().cells.size()));
    }
};

class TryStartTask final : public FindTask {
public:
    using FindTask::FindTask;

    /// The lesson has its own words for the first pick.
    Prose text() const override { return picked().empty() ? Prose() : FindTask::text(); }

    std::vector<Move> solution() const override
    {
        return movesToFirst(wingsFrom(position(), pattern(), given().first()));
    }

private:
    Reply accept(Feedback feedback) override { return conclude(feedback); }
    /// The whole search is not shown, since the lesson has the other starts still to come.
    Reply reject(Feedback feedback) override { return conclude(feedback); }
    bool offersDeadEnd() const override { return true; }

    Reply callDeadEnd(const Scene& scene) override
    {
        Reply reply = FindTask::callDeadEnd(scene);
        setDone(reply.mood == Mood::Good);
        return reply;
    }
};

/// A search of the whole board for one technique, which the learner can end with a last option.
class SurveyTask : public FindTask {
public:
    using FindTask::FindTask;

    std::vector<Option> options() const override
    {
        std::vector<Option> all = FindTask::options();
        if (const Prose label = stopLabel(); !label.isEmpty()) {
            all.push_back({.label = label, .place = Option::Place::Short});
        }
        return all;
    }

    std::vector<Move> solution() const override { return movesToFirst(unfound()); }

protected:
    /// Empty while it is too early to stop.
    virtual Prose stopLabel() const = 0;
    virtual Reply stop(const Scene& scene) = 0;
    /// The picks are a wing of the technique that is asked for.
    virtual Reply acceptOwn(Feedback feedback) = 0;

    Prose name() const { return Prose(pattern().name(1)); }

private:
    using FindTask::answer;

    Reply answer(Choice choice, const Scene& scene) override
    {
        const bool stops = !stopLabel().isEmpty() && choice.index + 1 == std::ssize(options());
        return stops ? stop(scene) : FindTask::answer(choice, scene);
    }

    Reply accept(Feedback feedback) override
    {
        if (!recognise(technique(), position(), feedback.wing->cells).empty()) {
            return acceptOwn(std::move(feedback));
        }
        return goOnFrom(feedback,
                        say(Tr::tr("Well spotted, but the question is about the %1."), name()));
    }
};

class FindIfAnyTask final : public SurveyTask {
public:
    using SurveyTask::SurveyTask;

private:
    Prose stopLabel() const override { return say(Tr::tr("There is none")); }
    Reply acceptOwn(Feedback feedback) override { return conclude(feedback); }

    Reply stop(const Scene& scene) override
    {
        if (const std::vector<Deduction> left = unfound(); !left.empty()) {
            return overlooked(say(Tr::tr("One %1 on this board does strike something."), name()),
                              scene, left.front());
        }
        restartPath();
        Scene shown = drawnOn(scene);
        shown.ticked = startsIn(position(), pattern());
        const Prose message =
            say(Tr::tr("No %1 strikes anything here. Knowing when to stop is half of the search."),
                name());
        return conclude(feedbackOf(Verdict::Correct, message, shown)
                            .append(searchStages(position(), pattern(), std::nullopt)));
    }
};

class FindAllTask final : public SurveyTask {
public:
    using SurveyTask::SurveyTask;

    Prose text() const override
    {
        return FindTask::text().add(
            sorts() && !start()
                ? say(Tr::tr("Go on until there are no more, and then say **That is all**."))
                : Prose());
    }

    Prose answerText() const override
    {
        return (m_found.empty() ? Prose()
                                : Prose(Tr::tr("Found so far: %n.", nullptr, std::ssize(m_found))))
            .add(FindTask::answerText());
    }

    Scene drawnOn(Scene scene) const override
    {
        // A candidate that one wing strikes may be part of another, so none is struck as yet.
        for (const Deduction& wing : start() ? std::vector<Deduction>() : m_found) {
            const Scene found = patternScene(position(), wing);
            std::ranges::copy(found.arms, std::back_inserter(scene.arms));
            scene.setRole(wing.cells, {Role::Look::Wing, say(Tr::tr("found"))});
        }
        return FindTask::drawnOn(std::move(scene));
    }

private:
    bool wasFound(const Deduction& wing) const
    {
        return std::ranges::any_of(m_found,
                                   [&](const Deduction& found) { return isSameWing(wing, found); });
    }

    std::vector<Deduction> unfound() const override
    {
        std::vector<Deduction> wings = FindTask::unfound();
        std::erase_if(wings, [&](const Deduction& wing) { return wasFound(wing); });
        return wings;
    }

    Prose stopLabel() const override
    {
        return m_found.empty() ? Prose() : say(Tr::tr("That is all"));
    }

    Reply acceptOwn(Feedback feedback) override
    {
        if (wasFound(*feedback.wing)) {
            return goOnFrom(feedback, say(Tr::tr("You have found this one already.")));
        }
        // The readings that strike come first.
        const Deduction wing = recognise(technique(), position(), feedback.wing->cells).front();
        if (!wing.strikes.empty()) {
            m_found.push_back(wing);
        }
        return goOnFrom(feedback, say(Tr::tr("Find another, or say that this is all.")));
    }

    Reply stop(const Scene& scene) override
    {
        if (const std::vector<Deduction> left = unfound(); !left.empty()) {
            return overlooked(say(Tr::tr("One more %1, at least, is still on the board."), name()),
                              scene, left.front());
        }
        restartPath();
        Scene shown = drawnOn(scene);
        shown.ticked = {};
        for (const Deduction& wing : m_found) {
            shown.strike(wing.strikes);
        }
        return conclude(feedbackOf(
            Verdict::Correct, say(Tr::tr("You have found every %1 on the board."), name()), shown));
    }

    std::vector<Deduction> m_found;
};

} // namespace

TaskMaker findOneTask(const Position& position, const Deduction& wing, Naming naming)
{
    return copiesOf(FindOneTask({position, wing.technique, wing, naming}));
}

TaskMaker findWingsTask(const Position& position, const Deduction& wing, Naming naming)
{
    assert(patternOf(wing.technique).shape().startsFromPivot);
    return copiesOf(FindWingsTask({position, wing.technique, wing, naming, wing.pivot}));
}

TaskMaker findThisTask(const Position& position, const Deduction& wing, Naming naming)
{
    return copiesOf(FindThisTask({position, wing.technique, wing, naming}));
}

TaskMaker findIfAnyTask(const Position& position, Technique technique,
                        const std::optional<Deduction>& wing)
{
    return copiesOf(FindIfAnyTask({position, technique, wing}));
}

TaskMaker findAllTask(const Position& position, const Deduction& wing)
{
    return copiesOf(FindAllTask({position, wing.technique, wing}));
}

TaskMaker tryStartTask(const Position& position, Technique technique, Cell start)
{
    assert(startsIn(position, patternOf(technique)).contains(start));
    return copiesOf(TryStartTask({.position = position, .technique = technique, .given = {start}}));
}

bool isSameWing(const Deduction& one, const Deduction& other)
{
    return one.cells == other.cells ||
           (one.pivot.size() > 1 && one.wings == other.wings && one.strikes == other.strikes);
}

} // namespace wings
