#include "proof/checker.h"
#include "techniques/consequences.h"
#include "techniques/techniques.h"

#include <algorithm>

// A net splits on a cell, or on a digit's places in a house, and each case follows singles from all
// that it has learnt. Unlike a chain, it may branch and join:
//
//     if 1r1c1:  not 1r1c5 ─ 2r1c5 ─ not 2r5c5 ─┐
//                not 1r5c1 ─ 3r5c1 ─ not 3r5c5 ─┴─ 4r5c5 ─ not 4r9c5
//
// A case that ends in a contradiction cannot be the true one, so it need not reach the strike.
//
// The search looks for the split and the target whose cases have the fewest inferences in all. A
// case depends only on the candidate that it supposes, so each candidate is supposed once, and
// gives one row of a table: what it costs to rule out each target, or to reach a contradiction if
// that is cheaper. The cost of a split is the sum of its options' rows.
//
//                      target:  4r9c5  7r2c2  ...
//     suppose 1r1c1               7      -
//     suppose 6r1c1               3      9
//     split on r1c1              10      -
//
// A target whose own row is a contradiction needs no other case. The best sum so far bounds how far
// each later supposition is followed. Only the winner is written out as a Proof.

namespace wings::techniques {
namespace {

/// Twice the size, and one more for a contradiction, so that the plainer argument wins a tie.
using Score = std::uint16_t;

constexpr Score scoreOf(int size, bool isContradiction)
{
    return static_cast<Score>(2 * size + (isContradiction ? 1 : 0));
}

constexpr Score noScore = scoreOf(Consequences::unproved, false);

Proof proofBy(Consequences& consequences, const Position& position, const Split& split,
              Candidate target)
{
    Proof proof{split, {}, {target}};
    const CandidateSet options = optionsOf(position, split);
    const bool isRefuted = options.contains(target);
    for (const Candidate supposed : (isRefuted ? proof.strikes : options).list()) {
        consequences.suppose(consequences.numberOf(supposed));
        const bool reachesTarget = consequences.lossSizes()[consequences.numberOf(target)] <=
                                   consequences.contradictionSize();
        proof.cases.push_back(reachesTarget ? consequences.caseAgainst({target})
                                            : consequences.caseToContradiction());
    }
    // The other options rule out the target just by being true, so they share one empty case.
    if (CandidateSet rest = options - proof.strikes; isRefuted && !rest.empty()) {
        const Candidate first = rest.list().front();
        rest.erase(first);
        proof.cases.push_back({.supposed = first, .alternatives = rest});
    }
    return proof;
}

/// Scores every case against every target, and then adds up the cases of each split.
class NetSearch {
public:
    NetSearch(const Position& position, const CandidateSet& targets, int mostInferences)
        : m_consequences(position),
          m_count(m_consequences.candidates().size()),
          m_scores(m_count * m_count),
          m_limit(scoreOf(std::min(mostInferences, Consequences::unproved - 1) + 1, false)),
          m_best{{}, {}, m_limit}
    {
        for (const Candidate candidate : m_consequences.candidates()) {
            m_startSums.push_back(targets.contains(candidate) ? 0 : noScore);
        }
        for (std::size_t supposed = 0; supposed < m_count; ++supposed) {
            scoreCase(supposed);
            // A split is scored as soon as its last row is there, to tighten the bound early.
            for (const int split : splitsOf(m_consequences.candidates()[supposed])) {
                if (m_consequences.options(split).back() == supposed) {
                    scoreSplit(split);
                }
            }
        }
    }

    std::optional<Proof> proof(const Position& position)
    {
        if (m_best.score >= m_limit) {
            return std::nullopt;
        }
        return proofBy(m_consequences, position, m_best.split, m_best.target);
    }

private:
    void scoreCase(std::size_t supposed)
    {
        m_consequences.suppose(static_cast<int>(supposed), (m_best.score + 1) / 2);
        const Score impossible = scoreOf(m_consequences.contradictionSize(), true);
        std::ranges::transform(
            m_consequences.lossSizes(), m_scores.begin() + supposed * m_count,
            [impossible](int size) { return std::min(scoreOf(size, false), impossible); });
        // A target that is impossible itself needs no other case followed.
        if (m_startSums[supposed] + impossible < m_best.score) {
            const Candidate target = m_consequences.candidates()[supposed];
            m_best = {CellSplit{target.cell}, target, impossible};
        }
    }

    void scoreSplit(int split)
    {
        m_sums = m_startSums;
        for (const std::size_t supposed : m_consequences.options(split)) {
            const std::span row = std::span(m_scores).subspan(supposed * m_count, m_count);
            std::ranges::transform(m_sums, row, m_sums.begin(), [](Score sum, Score score) {
                return static_cast<Score>(sum + score);
            });
        }
        // Counting is done eight at a time, and seldom finds any.
        if (std::ranges::count_if(m_sums, [best = m_best.score](Score sum) { return sum < best; }) >
            0) {
            const auto least = std::ranges::min_element(m_sums);
            m_best = {splitAt(split), m_consequences.candidates()[least - m_sums.begin()], *least};
        }
    }

    struct Choice {
        Split split;
        Candidate target;
        Score score;
    };

    Consequences m_consequences;
    std::size_t m_count;
    /// A row for each supposition, and in it a score for each target.
    std::vector<Score> m_scores;
    /// 0 for a target, and noScore for any other candidate, which can then never win.
    std::vector<Score> m_startSums;
    std::vector<Score> m_sums;
    /// Only a lower score than this is wanted.
    Score m_limit;
    Choice m_best;
};

} // namespace

std::optional<Deduction> smallestNet(const Position& position, const CandidateSet& targets,
                                     int mostInferences)
{
    const std::optional<Proof> proof = NetSearch(position, targets, mostInferences).proof(position);
    if (!proof) {
        return std::nullopt;
    }
    return Deduction{.technique = Technique::Net,
                     .digits = proof->strikes.digits(),
                     .cells = cellsOf(*proof),
                     .zone = proof->strikes.cells(),
                     .strikes = proof->strikes,
                     .split = proof->split};
}

void findSmallestNet(const Position& position, StepCollector& found)
{
    if (std::optional<Deduction> net = smallestNet(position, position.candidatesIn(allCells))) {
        found.add(std::move(*net));
    }
}

Proof proveNet(const Position& position, const Deduction& net)
{
    assert(net.strikes.size() == 1);
    Consequences consequences(position);
    return proofBy(consequences, position, net.split.value(), net.strikes.list().at(0));
}

} // namespace wings::techniques
