#pragma once

#include "proof/chain.h"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace wings::techniques {

/// Finds chains among a position's links, those too that have a group on one side or both.
class GroupedChainSearch {
public:
    explicit GroupedChainSearch(const Position& position);

    /// The chain with the fewest links that strikes one of the targets. It
    /// has as few candidates in groups as the search comes across. None if there is no such chain.
    Chain shortestChain(const CandidateSet& targets) const;
    /// Gives `take` a shortest chain between each first and last link that strike one of the
    /// targets, up to `mostLinks` links. What it returns is the limit from then on.
    void forEachChain(const CandidateSet& targets, int mostLinks,
                      const std::function<int(const Chain&)>& take) const;

private:
    /// If `from` is false, `to` is true.
    struct Link {
        ChainNode from;
        ChainNode to;
        /// What `to` rules out.
        CandidateSet rivals;
        DigitSet rivalDigits;
        /// What it or any link that follows from it rules out. This spares most searches.
        CandidateSet eventualRivals;
    };
    struct Visit {
        int link;
        int previous;
        int length;
    };

    void addLinksIn(House house, Digit digit);
    void add(const ChainNode& from, const ChainNode& to);
    void joinLinks();
    void listFollowersFirst(int link, std::vector<char>& isMet, std::vector<int>& order) const;
    void spreadRivals();
    /// The links that can come next: their `from` clashes with this link's `to`.
    std::span<const std::uint16_t> followersOf(int link) const;
    void traceBack(std::span<const Visit> visits, int last, Chain& chain) const;

    Position m_position;
    std::vector<Link> m_links;
    std::vector<std::uint16_t> m_followers;
    std::vector<std::size_t> m_followerStarts;
};

} // namespace wings::techniques
