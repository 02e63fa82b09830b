#include "techniques/chains.h"
#include "techniques/splits.h"
#include "techniques/techniques.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

// A chain strikes a candidate just if supposing that candidate leads, link by link, to its own
// denial. So the shortest chain is found by supposing every candidate and seeing which falls first.
//
// Each candidate is an option of four splits: its cell, and its digit's row, column and box. A
// split with two options is a link. The search takes two steps by turns:
//
//     a true candidate makes the other options of its four splits false
//     a false candidate makes the other side of each of its links true
//
// It keeps only whether a candidate is true or false, in one bit for each supposition, so it
// follows 64 of them in the time of one. The winner alone is then followed again, to note the way.

namespace wings::techniques {
namespace {

constexpr int batchSize = 64;

class ChainSearch {
public:
    explicit ChainSearch(const Position& position);

    /// A chain with the fewest links that strikes something; or none.
    Chain shortestChain() const;

private:
    struct Node {
        Candidate candidate;
        std::array<std::uint16_t, 4> splits;
    };
    struct Link {
        std::uint16_t a;
        std::uint16_t b;
    };
    /// Supposing this node shows it to be false, by way of so many links.
    struct Refutation {
        int node;
        int length;
    };
    /// One bit for each of the nodes that are being supposed side by side.
    using Suppositions = std::uint64_t;

    std::optional<Refutation> shortestRefutation(int firstNode, int shorterThan) const;
    void denyRivals(const std::vector<Suppositions>& isTrue,
                    std::vector<Suppositions>& isFalse) const;
    Chain chainAgainst(int target) const;

    std::vector<Node> m_nodes;
    std::vector<Link> m_links;
};

ChainSearch::ChainSearch(const Position& position)
{
    std::array<std::uint8_t, splitCount> sizes{};
    std::array<Link, splitCount> lastTwo{};
    m_nodes.reserve(256);
    for (const Digit digit : allDigits) {
        for (const Cell cell : position.cellsWith(digit)) {
            const Node node{{cell, digit}, splitsOf({cell, digit})};
            for (const int split : node.splits) {
                ++sizes[split];
                lastTwo[split] = {lastTwo[split].b, static_cast<std::uint16_t>(m_nodes.size())};
            }
            m_nodes.push_back(node);
        }
    }
    std::size_t count = 0;
    for (int split = 0; split < splitCount; ++split) {
        lastTwo[count] = lastTwo[split];
        count += sizes[split] == 2 ? 1 : 0;
    }
    m_links.assign(lastTwo.begin(), lastTwo.begin() + count);
}

Chain ChainSearch::shortestChain() const
{
    std::optional<Refutation> best;
    for (int first = 0; first < std::ssize(m_nodes); first += batchSize) {
        const int shorterThan = best ? best->length : std::numeric_limits<int>::max();
        if (const std::optional<Refutation> refutation = shortestRefutation(first, shorterThan)) {
            best = refutation;
        }
    }
    return best ? chainAgainst(best->node) : Chain();
}

/// Supposes a batch of nodes, each in a bit of its own, and follows them all a link at a time.
std::optional<ChainSearch::Refutation> ChainSearch::shortestRefutation(int firstNode,
                                                                       int shorterThan) const
{
    const int count = std::min(batchSize, static_cast<int>(m_nodes.size()) - firstNode);
    std::vector<Suppositions> isTrue(m_nodes.size());
    std::vector<Suppositions> isFalse(m_nodes.size());
    for (int bit = 0; bit < count; ++bit) {
        isTrue[firstNode + bit] = Suppositions{1} << bit;
    }
    denyRivals(isTrue, isFalse);
    for (int length = 1; length < shorterThan; ++length) {
        Suppositions moved = 0;
        for (const auto [a, b] : m_links) {
            moved |= (isFalse[a] & ~isTrue[b]) | (isFalse[b] & ~isTrue[a]);
            isTrue[a] |= isFalse[b];
            isTrue[b] |= isFalse[a];
        }
        if (moved == 0) {
            break;
        }
        denyRivals(isTrue, isFalse);
        for (int bit = 0; bit < count; ++bit) {
            if (((isFalse[firstNode + bit] >> bit) & 1) != 0) {
                return Refutation{firstNode + bit, length};
            }
        }
    }
    return std::nullopt;
}

/// A node is false where another option of one of its splits is true. One pass brings the news from
/// the options before it, and one from those after, so that it never hears its own.
void ChainSearch::denyRivals(const std::vector<Suppositions>& isTrue,
                             std::vector<Suppositions>& isFalse) const
{
    std::array<Suppositions, splitCount> seen{};
    const auto pass = [&](std::size_t node) {
        const auto [cell, row, column, box] = m_nodes[node].splits;
        const Suppositions own = isTrue[node];
        isFalse[node] |= seen[cell] | seen[row] | seen[column] | seen[box];
        seen[cell] |= own;
        seen[row] |= own;
        seen[column] |= own;
        seen[box] |= own;
    };
    for (std::size_t node = 0; node < m_nodes.size(); ++node) {
        pass(node);
    }
    seen.fill(0);
    for (std::size_t node = m_nodes.size(); node > 0; --node) {
        pass(node - 1);
    }
}

/// Follows one supposition again, breadth first, this time noting the way.
Chain ChainSearch::chainAgainst(int target) const
{
    struct Step {
        int forced;
        int denied;
        int previous;
    };
    std::vector<Step> steps{{target, target, 0}};
    std::vector<bool> isForced(m_nodes.size());
    isForced[target] = true;
    bool isRefuted = false;
    for (int at = 0; !isRefuted; ++at) {
        const auto [cell, digit] = m_nodes[steps[at].forced].candidate;
        CandidateSet rivals(digit, peers(cell));
        for (const Digit other : allDigits - digit) {
            rivals.insert({cell, other});
        }
        const auto follow = [&](int denied, int forced) {
            if (rivals.contains(m_nodes[denied].candidate) && !isForced[forced] && !isRefuted) {
                isForced[forced] = true;
                steps.push_back({forced, denied, at});
                isRefuted = clash(m_nodes[forced].candidate, m_nodes[target].candidate);
            }
        };
        for (const auto [a, b] : m_links) {
            follow(a, b);
            follow(b, a);
        }
    }
    Chain chain;
    for (auto at = std::ssize(steps) - 1; at != 0; at = steps[at].previous) {
        chain.emplace_back(m_nodes[steps[at].forced].candidate);
        chain.emplace_back(m_nodes[steps[at].denied].candidate);
    }
    std::ranges::reverse(chain);
    return chain;
}

} // namespace

void findShortestChain(const Position& position, StepCollector& found)
{
    Chain chain = ChainSearch(position).shortestChain();
    if (!chain.empty()) {
        found.add(chainStep(position, std::move(chain)));
    }
}

} // namespace wings::techniques
