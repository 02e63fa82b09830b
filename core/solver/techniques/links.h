#pragma once

#include "proof/chain.h"
#include "techniques/splits.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace wings::techniques {

/// How a position's candidates bear on each other. Each is an option of four splits, and a split
/// with two options is a strong link: if one is false, the other is true.
class Links {
public:
    explicit Links(const Position& position);

    /// A chain with the fewest links that strikes something; or none.
    Chain shortestChain() const;

private:
    struct Node {
        Candidate candidate;
        std::array<std::uint16_t, 4> splits;
    };
    struct StrongLink {
        std::uint16_t a;
        std::uint16_t b;
    };
    /// Supposing this node denies it again by way of so many strong links.
    struct Denial {
        int node;
        int length;
    };
    /// One bit for each of the nodes that are being supposed side by side.
    using Suppositions = std::uint64_t;

    std::optional<Denial> quickestDenial(int firstNode, int shorterThan) const;
    void denyRivals(const std::vector<Suppositions>& isTrue,
                    std::vector<Suppositions>& isFalse) const;
    Chain chainDenying(int target) const;

    std::vector<Node> m_nodes;
    std::vector<StrongLink> m_strong;
};

} // namespace wings::techniques
