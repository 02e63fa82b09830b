#include "techniques/consequences.h"

#include "techniques/arguments.h"

#include <algorithm>
#include <iterator>
#include <utility>

// This is a shortest-path search, in which a step may need several earlier ones at once.
//
// A true candidate makes its rivals false, and each split counts the options that it has left. A
// split with one left is a finding: that option is true. A split with none is a contradiction. A
// finding's support is the truths that it rests on, and its size is the number of inferences in
// them, each counted once. Findings are accepted smallest first, so a candidate is lost by the
// smallest argument that has been met. This is greedy: two larger supports may overlap so much that
// together they would be smaller.
//
// Nothing is written down as the search runs. A Case is built afterwards, from the support of just
// the losses that are asked for.

namespace wings::techniques {
namespace {

constexpr std::uint8_t neverForces = 100;
/// Eight in its cell, and twenty peers.
constexpr std::size_t mostRivals = 28;

} // namespace

Consequences::Consequences(const Position& position, const SplitSet& forcing)
{
    for (const Cell cell : position.emptyCells()) {
        for (const Digit digit : position.candidates(cell)) {
            for (const int split : m_splits.emplace_back(splitsOf({cell, digit}))) {
                Options& own = m_options[split];
                own.numbers[own.count++] = static_cast<std::uint16_t>(m_candidates.size());
            }
            m_candidates.push_back({cell, digit});
        }
    }
    for (int split = 0; split < splitCount; ++split) {
        m_startCounts[split] = forcing[split] ? m_options[split].count : neverForces;
        if (m_startCounts[split] == 1) {
            m_singles.push_back({split, options(split).front(), {}, 1});
        }
    }
    for (std::size_t number = 0; number < m_candidates.size(); ++number) {
        m_rivalStarts.push_back(m_rivals.size());
        listRivals(number);
    }
    m_rivalStarts.push_back(m_rivals.size());
    m_firstCauses.resize(m_candidates.size());
    m_lastOfSize.assign(unproved, -1);
}

void Consequences::listRivals(std::size_t number)
{
    const auto [cell, row, column, box] = m_splits[number];
    for (const int split : {cell, row, column}) {
        std::ranges::remove_copy(options(split), std::back_inserter(m_rivals), number);
    }
    // Those in a line of the box have been listed.
    std::ranges::copy_if(options(box), std::back_inserter(m_rivals), [&](int rival) {
        return m_splits[rival][1] != m_splits[number][1] &&
               m_splits[rival][2] != m_splits[number][2];
    });
}

int Consequences::numberOf(Candidate candidate) const
{
    const auto found = std::ranges::lower_bound(m_candidates, candidate);
    assert(found != m_candidates.end() && *found == candidate);
    return static_cast<int>(found - m_candidates.begin());
}

void Consequences::suppose(int number, int most)
{
    assert(number >= 0 && number < std::ssize(m_candidates) && most <= unproved);
    m_counts = m_startCounts;
    m_lossSizes.assign(m_candidates.size(), unproved);
    m_pending.clear();
    std::fill_n(m_lastOfSize.begin(), std::exchange(m_largestPending, 0) + 1, -1);
    m_contradiction = {};
    m_most = most;
    m_true = {};
    m_trueCells = {};
    m_order.clear();

    for (const Finding& single : m_singles) {
        enqueue(single);
    }
    accept({0, number, {}, 0}, 0);
    // A finding is larger than all that it rests on, so none joins a size that has been passed.
    for (int size = 1; size < std::min(m_most, m_largestPending + 1); ++size) {
        for (int at = m_lastOfSize[size]; at >= 0 && size < m_most; at = m_pending[at].before) {
            const Finding next = m_pending[at].finding;
            if (m_lossSizes[next.number] == unproved &&
                !m_trueCells.contains(m_candidates[next.number].cell)) {
                accept(next, m_options[next.split].count);
            }
        }
    }
}

void Consequences::enqueue(const Finding& finding)
{
    m_largestPending = std::max(m_largestPending, finding.size);
    const int at = static_cast<int>(m_pending.size());
    m_pending.push_back({finding, std::exchange(m_lastOfSize[finding.size], at)});
}

void Consequences::accept(const Finding& finding, int ownSize)
{
    const Candidate truth = m_candidates[finding.number];
    m_truths[truth.cell.index()] = {finding, ownSize};
    m_truths[truth.cell.index()].finding.support.insert(truth.cell);
    m_true.insert(truth);
    m_trueCells.insert(truth.cell);
    m_order.push_back(truth.cell);
    for (const int split : m_splits[finding.number]) {
        m_counts[split] = neverForces;
    }
    std::array<std::uint16_t, mostRivals> standing;
    std::size_t count = 0;
    for (std::size_t at = m_rivalStarts[finding.number]; at < m_rivalStarts[finding.number + 1];
         ++at) {
        // Written either way, since the processor cannot guess which.
        standing[count] = m_rivals[at];
        count += m_lossSizes[m_rivals[at]] == unproved ? 1 : 0;
    }
    for (const int rival : std::span(standing).first(count)) {
        lose(rival, truth.cell);
    }
}

void Consequences::lose(int number, Cell cause)
{
    const int size = m_truths[cause.index()].finding.size;
    m_lossSizes[number] = static_cast<std::uint16_t>(size + 1);
    m_firstCauses[number] = cause;
    for (const int split : m_splits[number]) {
        if (--m_counts[split] > 1 || size + m_options[split].count >= m_most) {
            continue;
        }
        const Finding found = findingIn(split, cause);
        if (found.size < m_most && m_counts[split] == 1) {
            enqueue(found);
        } else if (found.size < m_most) {
            m_contradiction = found;
            m_most = found.size;
        }
    }
}

Consequences::Finding Consequences::findingIn(int split, Cell latest) const
{
    const Finding& known = m_truths[latest.index()].finding;
    Finding found{split, 0, known.support, known.size + m_options[split].count};
    for (const int option : options(split)) {
        if (m_lossSizes[option] == unproved) {
            found.number = option;
        } else if (m_firstCauses[option] != latest) {
            cover(found.support, option);
        }
    }
    for (const Cell cell : found.support - known.support) {
        found.size += m_truths[cell.index()].ownSize;
    }
    return found;
}

void Consequences::cover(CellSet& support, int lost) const
{
    if (!support.intersects(causesOf(m_candidates[lost]))) {
        support |= m_truths[m_firstCauses[lost].index()].finding.support;
    }
}

CellSet Consequences::causesOf(Candidate candidate) const
{
    const CellSet same = m_true.cellsWith(candidate.digit);
    return (peers(candidate.cell) & same) | ((m_trueCells - same) & CellSet{candidate.cell});
}

CandidateSet Consequences::standing() const
{
    CandidateSet left;
    for (std::size_t number = 0; number < m_candidates.size(); ++number) {
        if (m_lossSizes[number] == unproved) {
            left.insert(m_candidates[number]);
        }
    }
    return left;
}

Case Consequences::caseAgainst(const CandidateSet& lost) const
{
    CellSet support{m_order.front()};
    for (const Candidate each : lost.list()) {
        assert(m_lossSizes[numberOf(each)] != unproved);
        cover(support, numberOf(each));
    }
    return caseFrom(support, lost);
}

Case Consequences::caseToContradiction() const
{
    assert(m_contradiction.size != unproved);
    Case found = caseFrom(m_contradiction.support, optionsIn(m_contradiction.split));
    found.contradiction = splitAt(m_contradiction.split);
    return found;
}

Case Consequences::caseFrom(CellSet support, const CandidateSet& lost) const
{
    CaseDraft draft{support, {m_candidates[m_truths[m_order.front().index()].finding.number], {}}};
    draft.written.insert(draft.found.supposed);
    writeLosses(draft, lost);
    return draft.found;
}

// The truths behind all the losses are written first, so that the losses stand together, just
// before the single that they force.
void Consequences::writeLosses(CaseDraft& draft, CandidateSet lost) const
{
    std::vector<Inference> losses;
    for (const Cell cell : m_order) {
        const Finding& finding = m_truths[cell.index()].finding;
        const Candidate cause = m_candidates[finding.number];
        for (const Candidate loss : (draft.support.contains(cell) ? lost : CandidateSet()).list()) {
            if (clash(cause, loss)) {
                writeTruth(draft, finding);
                losses.push_back(excluded(loss, cause));
                lost.erase(loss);
            }
        }
    }
    for (const Inference& loss : losses) {
        if (!draft.written.contains(loss.candidate)) {
            draft.found.inferences.push_back(loss);
            draft.written.insert(loss.candidate);
        }
    }
}

void Consequences::writeTruth(CaseDraft& draft, const Finding& finding) const
{
    const Candidate truth = m_candidates[finding.number];
    if (draft.written.contains(truth)) {
        return;
    }
    writeLosses(draft, optionsIn(finding.split) - CandidateSet{truth});
    draft.found.inferences.push_back(lastIn(splitAt(finding.split), truth));
    draft.written.insert(truth);
}

CandidateSet Consequences::optionsIn(int split) const
{
    CandidateSet all;
    for (const int option : options(split)) {
        all.insert(m_candidates[option]);
    }
    return all;
}

} // namespace wings::techniques
