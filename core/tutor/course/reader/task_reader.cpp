#include "tutor/course/reader/task_reader.h"

#include "solve/path.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/course/reader/expression.h"
#include "tutor/course/reader/lesson_tasks.h"
#include "tutor/exercise/tasks.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/patterns/search.h"

#include <algorithm>
#include <span>

namespace wings::course {
namespace {

Cell cellOf(Cell cell)
{
    return cell;
}

Cell cellOf(Candidate candidate)
{
    return candidate.cell;
}

Value valueOf(Cell cell)
{
    return {CellSet{cell}};
}

Value valueOf(Candidate candidate)
{
    return {CandidateSet{candidate}};
}

/// Finds the words for each wrong pick of one task: the first `wrong` line that names it, else the
/// first condition of the answer that it fails, else a `wrong` line that names nothing. If there
/// are none, reading fails.
class Explainer {
public:
    Explainer(const Line& line, std::span<const Line> details, const Scope& scope, Value answer)
        : m_line(line), m_scope(scope), m_answer(std::move(answer))
    {
        for (const Line& detail : details) {
            detail.require(detail.keyword == "wrong", "expected 'wrong'");
            if (detail.arguments.isEmpty()) {
                m_otherwise = &detail;
            } else {
                m_named.emplace_back(&detail, scope.argument(detail));
            }
        }
    }

    template <class Element>
    Miss explain(Element wrong)
    {
        m_scope.names["it"] = valueOf(wrong);
        for (const auto& [detail, named] : m_named) {
            if (names(named, wrong, *detail)) {
                return {m_scope.prose(*detail)};
            }
        }
        const Cell cell = cellOf(wrong);
        for (const Condition& condition : m_answer.conditions) {
            if (!condition.passing.contains(cell)) {
                return {condition.whyNot(cell), condition.region};
            }
        }
        if (!m_otherwise) {
            m_line.fail(QString("nothing explains why %1 is wrong").arg(markupOf(wrong)));
        }
        return {m_scope.prose(*m_otherwise)};
    }

private:
    static bool names(const Value& named, Cell cell, const Line& detail)
    {
        return cellsOf(named, detail).contains(cell);
    }

    bool names(const Value& named, Candidate candidate, const Line& detail) const
    {
        return candidatesOf(named, m_scope.position, detail).contains(candidate);
    }

    const Line& m_line;
    Scope m_scope;
    Value m_answer;
    std::vector<std::pair<const Line*, Value>> m_named;
    const Line* m_otherwise = nullptr;
};

Wanted wantedBy(const Line& line)
{
    return line.keyword.endsWith("-one") ? Wanted::AnyOne : Wanted::All;
}

PickTask<Cell> readCellTask(const Line& line, std::span<const Line> details, const Scope& scope,
                            const Scene& scene)
{
    const Value answer = asCells(scope.argument(line), line);
    const CellSet right = cellsOf(answer, line);
    Explainer explainer(line, details, scope, answer);
    std::map<Cell, Miss> misses;
    for (const Cell cell : allCells - right) {
        // What a hidden cell holds is no reason that the learner could have seen.
        const bool isLeftOut = scene.veiled.contains(cell) && !scene.veiled.intersects(right);
        misses[cell] =
            isLeftOut ? Miss{say(Tr::tr("%1 is left out of this picture. Pick a cell with digits."),
                                 cell)}
                      : explainer.explain(cell);
    }
    return {{right.begin(), right.end()}, std::move(misses), wantedBy(line)};
}

PickTask<Candidate> readCandidateTask(const Line& line, std::span<const Line> details,
                                      const Scope& scope, const Scene& scene)
{
    const Value answer = scope.argument(line);
    const CandidateSet right = candidatesOf(answer, scope.position, line);
    const CandidateSet shown = candidatesOf({allCells - scene.veiled}, scope.position, line);
    line.require(!right.empty() && (right - shown).empty(), "the answer is not on the board");
    Explainer explainer(line, details, scope, answer);
    std::map<Candidate, Miss> misses;
    for (const Candidate candidate : (shown - right).list()) {
        misses[candidate] = explainer.explain(candidate);
    }
    return {right.list(), std::move(misses), wantedBy(line),
            line.keyword == "strike" ? Emphasis::Style::Struck : Emphasis::Style::Ringed};
}

struct TaskLines {
    const Line& line;
    std::span<const Line> details;
    const Subject& subject;
    const Scene& scene;
    Problem& step;
};

const Deduction& strikingWing(const TaskLines& task)
{
    const Deduction& wing = task.subject.wing(task.line);
    task.line.require(!wing.strikes.empty(), "this pattern strikes nothing");
    return wing;
}

TaskMaker readCellPick(const TaskLines& task)
{
    return copiesOf(readCellTask(task.line, task.details, task.subject.scope(), task.scene));
}

TaskMaker readCandidatePick(const TaskLines& task)
{
    return copiesOf(readCandidateTask(task.line, task.details, task.subject.scope(), task.scene));
}

TaskMaker readStrike(const TaskLines& task)
{
    if (!task.line.arguments.isEmpty()) {
        return readCandidatePick(task);
    }
    const Deduction& wing = strikingWing(task);
    task.line.require(!task.scene.veiled.intersects(wing.strikes.cells()), "a target is hidden");
    return strikeTask(task.subject.position(), wing, Payoff::Hidden);
}

TaskMaker readFind(const TaskLines& task)
{
    const Deduction& wing = strikingWing(task);
    task.line.require(tierOf(wing.technique) == Tier::Wing, "only a wing can be found");
    task.line.require(task.line.arguments.isEmpty() || task.line.arguments == "any",
                      "expected 'find' or 'find any'");
    const bool isNamed = task.line.arguments.isEmpty();
    std::vector rungs{HintRung::Exists, HintRung::Search, HintRung::Digit, HintRung::Pivot,
                      HintRung::Wings};
    rungs.erase(rungs.begin(), rungs.begin() + (isNamed ? 1 : 0));
    task.step.offersAids = true;
    task.step.aids.highlight.twoCandidateCells =
        std::erase_if(task.step.opening.scene.regions, std::mem_fn(&Region::isScattered)) > 0;
    task.step.hints = searchHints(task.subject.position(), wing, rungs);
    return findThisTask(task.subject.position(), wing, isNamed ? Naming::Named : Naming::Unnamed);
}

TaskMaker readTry(const TaskLines& task)
{
    const Position& position = task.subject.position();
    const Deduction& wing = strikingWing(task);
    const CellSet start = cellsOf(task.subject.scope().argument(task.line), task.line);
    task.line.require(tierOf(wing.technique) == Tier::Wing && start.hasOne() &&
                          startsIn(position, patternOf(wing.technique)).containsAll(start),
                      "expected one cell that a search can start from");
    task.step.aids.sorting = true;
    return tryStartTask(position, wing.technique, start.first());
}

TaskMaker readNotes(const TaskLines& task)
{
    const CellSet cells = cellsOf(task.subject.scope().argument(task.line), task.line);
    task.line.require(cells.hasOne() && task.subject.position().emptyCells().containsAll(cells) &&
                          !task.subject.position().allowed(cells.first()).empty(),
                      "expected one empty cell");
    return copiesOf(NotesTask(task.subject.position(), cells.first()));
}

TaskMaker readPredict(const TaskLines& task)
{
    const Argument argument(task.subject.position(), task.subject.wing(task.line));
    const int number = task.line.arguments.toInt();
    task.line.require(number >= 1 && number <= argument.caseCount(), "there is no such case");
    const CaseStory& story = argument.story(number - 1);
    task.line.require(story.truths().size() > 1, "this case forces no cell");
    return followTask(argument, story, FollowPace::StepByStep);
}

TaskMaker readChoose(const TaskLines& task)
{
    const Scope& scope = task.subject.scope();
    std::vector<ChoiceTask::Answer> options;
    for (auto detail = task.details.begin(); detail != task.details.end(); ++detail) {
        detail->require(detail->keyword == "yes" || detail->keyword == "no",
                        "expected 'yes' or 'no'");
        options.push_back({.label = scope.prose(*detail)});
        if (detail->keyword == "no") {
            const auto reason = std::next(detail);
            detail->require(reason != task.details.end() && reason->keyword == "because",
                            "a wrong answer needs a 'because' after it");
            options.back().objection = scope.prose(*++detail);
        }
    }
    task.line.require(options.size() >= 2 &&
                          std::ranges::count_if(options, &ChoiceTask::Answer::isRight) == 1,
                      "a choice needs one 'yes' and at least one 'no'");
    return copiesOf(ChoiceTask(std::move(options)));
}

TaskMaker readPlace(const TaskLines& task)
{
    const std::optional<Candidate> single = task.subject.pattern(task.line).placement;
    task.line.require(single && singlesOf(task.subject.position()) == CandidateSet{*single},
                      "the pattern must be the only single on the board");
    return placeSingleTask(task.subject.position());
}

TaskMaker readSolve(const TaskLines& task)
{
    task.line.require(task.scene.veiled.empty() &&
                          !routineSteps(task.subject.position()).steps.empty(),
                      "there is no routine step to take");
    return solveUntilStuckTask(task.subject.position());
}

TaskMaker readSandbox(const TaskLines& task)
{
    const Deduction& wing = task.subject.wing(task.line);
    task.line.require(wing.cells.size() == 3 && wing.pivot.size() == 1,
                      "the sandbox takes a wing of three cells");
    bool isNumber = false;
    const int zoneSize = task.line.arguments.toInt(&isNumber);
    const SandboxTask::Goal goal =
        isNumber ? SandboxTask::Goal(zoneSize) : verdictNamed(task.line.arguments, task.line);
    SandboxTask sandbox(task.subject.position(), wing, goal);
    task.line.require(!sandbox.isDone() && !sandbox.solution().empty(),
                      "the goal must be one move from the start");
    return copiesOf(std::move(sandbox));
}

const std::map<QString, TaskMaker (*)(const TaskLines&)>& taskReaders()
{
    static const std::map<QString, TaskMaker (*)(const TaskLines&)> readers{
        {"pick", readCellPick},      {"pick-one", readCellPick},
        {"mark", readCandidatePick}, {"mark-one", readCandidatePick},
        {"strike", readStrike},      {"find", readFind},
        {"predict", readPredict},    {"choose", readChoose},
        {"place", readPlace},        {"solve", readSolve},
        {"sandbox", readSandbox},    {"try", readTry},
        {"notes", readNotes},
    };
    return readers;
}

} // namespace

bool isTask(const Line& line)
{
    return taskReaders().contains(line.keyword);
}

bool isTaskDetail(const Line& line)
{
    return QStringList{"wrong", "yes", "no", "because"}.contains(line.keyword);
}

void readTask(const Line& line, std::span<const Line> details, const Subject& subject,
              Problem& step)
{
    const bool picks = line.keyword.startsWith("pick") || line.keyword.startsWith("mark") ||
                       (line.keyword == "strike" && !line.arguments.isEmpty());
    if (!details.empty() && !picks && line.keyword != "choose") {
        details.front().fail("this task explains wrong answers itself");
    }
    step.makeTask =
        taskReaders().at(line.keyword)({line, details, subject, step.opening.scene, step});
}

} // namespace wings::course
