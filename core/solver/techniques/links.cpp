#include "techniques/links.h"

#include <algorithm>
#include <limits>

namespace wings::techniques {
namespace {

constexpr int batchSize = 64;

} // namespace

Links::Links(const Position& position)
{
    std::array<std::uint8_t, splitCount> sizes{};
    std::array<StrongLink, splitCount> lastTwo{};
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
    m_strong.assign(lastTwo.begin(), lastTwo.begin() + count);
}

Chain Links::shortestChain() const
{
    std::optional<Denial> best;
    for (int first = 0; first < std::ssize(m_nodes); first += batchSize) {
        const int shorterThan = best ? best->length : std::numeric_limits<int>::max();
        if (const std::optional<Denial> denial = quickestDenial(first, shorterThan)) {
            best = denial;
        }
    }
    return best ? chainDenying(best->node) : Chain();
}

/// Supposes a batch of nodes, each in a bit of its own, and follows them all a link at a time.
std::optional<Links::Denial> Links::quickestDenial(int firstNode, int shorterThan) const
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
        for (const auto [a, b] : m_strong) {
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
                return Denial{firstNode + bit, length};
            }
        }
    }
    return std::nullopt;
}

/// A node is false wherever a node before or after it in one of its splits is true.
void Links::denyRivals(const std::vector<Suppositions>& isTrue,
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
Chain Links::chainDenying(int target) const
{
    struct Step {
        int forced;
        int denied;
        int previous;
    };
    std::vector<Step> steps{{target, target, 0}};
    std::vector<bool> isForced(m_nodes.size());
    isForced[target] = true;
    bool isDenied = false;
    for (int at = 0; !isDenied; ++at) {
        const auto [cell, digit] = m_nodes[steps[at].forced].candidate;
        CandidateSet rivals(digit, peers(cell));
        for (const Digit other : allDigits - digit) {
            rivals.insert({cell, other});
        }
        const auto follow = [&](int denied, int forced) {
            if (rivals.contains(m_nodes[denied].candidate) && !isForced[forced] && !isDenied) {
                isForced[forced] = true;
                steps.push_back({forced, denied, at});
                isDenied = clash(m_nodes[forced].candidate, m_nodes[target].candidate);
            }
        };
        for (const auto [a, b] : m_strong) {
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

} // namespace wings::techniques
