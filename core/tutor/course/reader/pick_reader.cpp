#include "tutor/course/reader/pick_reader.h"

#include "text/tr.h"

namespace wings::course {
namespace {

Value valueOf(Cell cell)
{
    return {CellSet{cell}};
}

Value valueOf(Candidate candidate)
{
    return {CandidateSet{candidate}};
}

/// Finds the words for each wrong pick of one task.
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

} // namespace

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

} // namespace wings::course
