#include "techniques/consequences.h"

#include "techniques/arguments.h"

#include <algorithm>

namespace wings::techniques {
namespace {

constexpr std::uint8_t neverForces = 100;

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
    m_firstCauses.resize(m_candidates.size());
}

int Consequences::numberOf(Candidate candidate) const
{
    const auto found = std::ranges::lower_bound(m_candidates, candidate);
    assert(found != m_candidates.end() && *found == candidate);
    return static_cast<int>(found - m_candidates.begin());
}

void Consequences::suppose(int number, int most)
{
    m_counts = m_startCounts;
    m_lossSizes.assign(m_candidates.size(), unproved);
    m_pending = m_singles;
    m_contradiction = {};
    m_most = most;
    m_true = {};
    m_trueCells = {};
    m_order.clear();

    accept({0, number, {}, 0}, 0);
    while (!m_pending.empty()) {
        const auto smallest = std::ranges::min_element(m_pending, {}, &Finding::size);
        const Finding next = *smallest;
        *smallest = m_pending.back();
        m_pending.pop_back();
        if (next.size >= m_most) {
            return;
        }
        if (m_lossSizes[next.number] == unproved &&
            !m_trueCells.contains(m_candidates[next.number].cell)) {
            accept(next, m_options[next.split].count);
        }
    }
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
    for (const int split : m_splits[finding.number]) {
        for (const int rival : options(split)) {
            if (rival != finding.number && m_lossSizes[rival] == unproved) {
                lose(rival, truth.cell);
            }
        }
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
            m_pending.push_back(found);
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
    Telling telling{support, {m_candidates[m_truths[m_order.front().index()].finding.number], {}}};
    telling.told.insert(telling.found.supposed);
    tellLosses(telling, lost);
    return telling.found;
}

// All the causes come first, so that the losses stand together with what they force.
void Consequences::tellLosses(Telling& telling, CandidateSet lost) const
{
    std::vector<Inference> losses;
    for (const Cell cell : m_order) {
        const Finding& finding = m_truths[cell.index()].finding;
        const Candidate cause = m_candidates[finding.number];
        for (const Candidate loss :
             (telling.support.contains(cell) ? lost : CandidateSet()).list()) {
            if (clash(cause, loss)) {
                tellTruth(telling, finding);
                losses.push_back(excluded(loss, cause));
                lost.erase(loss);
            }
        }
    }
    for (const Inference& loss : losses) {
        if (!telling.told.contains(loss.candidate)) {
            telling.found.inferences.push_back(loss);
            telling.told.insert(loss.candidate);
        }
    }
}

void Consequences::tellTruth(Telling& telling, const Finding& finding) const
{
    const Candidate truth = m_candidates[finding.number];
    if (telling.told.contains(truth)) {
        return;
    }
    tellLosses(telling, optionsIn(finding.split) - CandidateSet{truth});
    telling.found.inferences.push_back(lastIn(splitAt(finding.split), truth));
    telling.told.insert(truth);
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
