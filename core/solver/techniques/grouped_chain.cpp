#include "techniques/grouped_chain.h"

#include "techniques/arguments.h"
#include "techniques/catalogue.h"
#include "techniques/chains.h"
#include "techniques/techniques.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

// A chain in which a node may be a group: a digit's places where a box and a line cross. The group
// is true if one of them is, which is enough to rule out whatever sees them all.
//
//     . . . | . . .        Row 2 has two places for the digit, a and b.
//     a . . | . b .        Box 4 has a column of them, and a row:
//     ------+------        if a is true the column is false,
//     c . . | . . .        so the digit is in the row, d.
//     . d d | . * .        Either way * sees it.
//
// The search is over links, each taken in both directions, and not over candidates. One link
// follows another if its first side clashes with the other's last. From each link in turn a
// breadth-first search looks for a last side that rules out some target which the first side rules
// out too. Most such searches would find nothing, so all that each link can ever rule out is worked
// out first.

namespace wings::techniques {
namespace {

/// The houses through `cells` that cross `house` in three cells.
HouseSet crossings(House house, CellSet cells)
{
    HouseSet found;
    for (const Cell cell : cells) {
        found |= house.kind() == House::Kind::Box
                     ? HouseSet{House::row(cell.row()), House::column(cell.column())}
                     : HouseSet{House::box(cell.box())};
    }
    return found;
}

/// The fewest links, then the fewest candidates, and then the smallest first link, which is the one
/// that the reader must suppose.
std::tuple<std::size_t, int, int> costOf(std::span<const ChainNode> chain)
{
    return {chain.size(), candidateCountOf(chain), candidateCountOf(chain.first(2))};
}

/// Whether no candidate comes twice, and one that is not in it is struck.
bool isSimple(std::span<const ChainNode> chain, const CandidateSet& strikes)
{
    CandidateSet used;
    for (const ChainNode& node : chain) {
        if (used.cellsWith(node.digit).intersects(node.cells)) {
            return false;
        }
        used.insert(node.digit, node.cells);
    }
    return !used.containsAll(strikes);
}

bool overlap(const CandidateSet& a, const CandidateSet& b, DigitSet digits)
{
    CellSet both;
    for (const Digit digit : digits) {
        both |= a.cellsWith(digit) & b.cellsWith(digit);
    }
    return !both.empty();
}

} // namespace

GroupedChainSearch::GroupedChainSearch(const Position& position) : m_position(position)
{
    m_links.reserve(256);
    for (const Cell cell : position.cellsOfSize(2)) {
        const DigitSet pair = position.candidates(cell);
        add({pair.first(), {cell}}, {pair.last(), {cell}});
        add({pair.last(), {cell}}, {pair.first(), {cell}});
    }
    for (const Digit digit : allDigits) {
        for (const House house : allHouses) {
            addLinksIn(house, digit);
        }
    }
    joinLinks();
    spreadRivals();
}

void GroupedChainSearch::addLinksIn(House house, Digit digit)
{
    const CellSet places = house.cells() & m_position.cellsWith(digit);
    if (places.hasTwo()) {
        if (houseOfLink(m_position.cellsWith(digit), places.first(), places.last()) == house) {
            add({digit, {places.first()}}, {digit, {places.last()}});
            add({digit, {places.last()}}, {digit, {places.first()}});
        }
        return;
    }
    for (const House crossing : crossings(house, places)) {
        const CellSet rest = places - crossing.cells();
        if (!rest.empty() && fitInGroup(rest)) {
            add({digit, places - rest}, {digit, rest});
        }
    }
}

void GroupedChainSearch::add(const ChainNode& from, const ChainNode& to)
{
    const CandidateSet rivals = rivalsOf(m_position, to);
    m_links.push_back({from, to, rivals, rivals.digits(), rivals});
}

void GroupedChainSearch::joinLinks()
{
    std::array<std::vector<std::pair<CellSet, std::uint16_t>>, Digit::count> startingWith;
    for (std::size_t link = 0; link < m_links.size(); ++link) {
        startingWith[m_links[link].from.digit.index()].emplace_back(
            m_links[link].from.cells, static_cast<std::uint16_t>(link));
    }
    std::size_t count = 0;
    for (const Link& link : m_links) {
        m_followerStarts.push_back(count);
        if (m_followers.size() < count + m_links.size()) {
            m_followers.resize(2 * (count + m_links.size()));
        }
        for (const Digit digit : link.rivalDigits) {
            const CellSet ruledOut = link.rivals.cellsWith(digit);
            for (const auto& [cells, next] : startingWith[digit.index()]) {
                // Written either way, since the processor cannot guess which.
                m_followers[count] = next;
                count += ruledOut.containsAll(cells) ? 1 : 0;
            }
        }
    }
    m_followerStarts.push_back(count);
}

void GroupedChainSearch::listFollowersFirst(int link, std::vector<char>& isMet,
                                            std::vector<int>& order) const
{
    if (std::exchange(isMet[link], 1) == 0) {
        for (const int next : followersOf(link)) {
            listFollowersFirst(next, isMet, order);
        }
        order.push_back(link);
    }
}

void GroupedChainSearch::spreadRivals()
{
    // A link takes from its followers, so they go first. Loops still make further rounds necessary.
    std::vector<int> order;
    std::vector<char> isMet(m_links.size());
    for (int link = 0; link < std::ssize(m_links); ++link) {
        listFollowersFirst(link, isMet, order);
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (const int link : order) {
            CandidateSet all = m_links[link].eventualRivals;
            for (const int next : followersOf(link)) {
                all |= m_links[next].eventualRivals;
            }
            grew = grew || !m_links[link].eventualRivals.containsAll(all);
            m_links[link].eventualRivals = all;
        }
    }
}

std::span<const std::uint16_t> GroupedChainSearch::followersOf(int link) const
{
    return std::span(m_followers)
        .subspan(m_followerStarts[link], m_followerStarts[link + 1] - m_followerStarts[link]);
}

Chain GroupedChainSearch::shortestChain(const CandidateSet& targets) const
{
    Chain best;
    forEachChain(targets, static_cast<int>(m_links.size()), [&](const Chain& chain) {
        if (best.empty() || costOf(chain) < costOf(best)) {
            best = chain;
        }
        return static_cast<int>(best.size() / 2);
    });
    return best;
}

void GroupedChainSearch::forEachChain(const CandidateSet& targets, int mostLinks,
                                      const std::function<int(const Chain&)>& take) const
{
    Chain chain;
    std::vector<Visit> visits(m_links.size() + 1);
    std::vector<int> lastStartToReach(m_links.size(), -1);
    for (int start = 0; start < std::ssize(m_links); ++start) {
        const CandidateSet inReach =
            rivalsOf(m_position, m_links[start].from) & targets & m_links[start].eventualRivals;
        const DigitSet digits = inReach.digits();
        visits[0] = {start, -1, 1};
        lastStartToReach[start] = start;
        // `visits` is the queue, and `count` its end.
        int count = digits.empty() ? 0 : 1;
        for (int at = 0; at < count && visits[at].length <= mostLinks; ++at) {
            const Visit visit = visits[at];
            const Link& link = m_links[visit.link];
            if (overlap(inReach, link.rivals, digits & link.rivalDigits)) {
                traceBack(visits, at, chain);
                if (isSimple(chain, inReach & link.rivals)) {
                    mostLinks = take(chain);
                }
            }
            if (visit.length >= mostLinks) {
                continue;
            }
            for (const int next : followersOf(visit.link)) {
                // Written either way, since the processor cannot guess which.
                visits[count] = {next, at, visit.length + 1};
                count += std::exchange(lastStartToReach[next], start) != start ? 1 : 0;
            }
        }
    }
}

void GroupedChainSearch::traceBack(std::span<const Visit> visits, int last, Chain& chain) const
{
    chain.clear();
    for (int at = last; at >= 0; at = visits[at].previous) {
        chain.push_back(m_links[visits[at].link].to);
        chain.push_back(m_links[visits[at].link].from);
    }
    std::ranges::reverse(chain);
}

void findGroupedChain(const Position& position, StepCollector& found)
{
    Chain nodes = GroupedChainSearch(position).shortestChain(position.candidatesIn(allCells));
    if (hasGroup(nodes)) {
        Deduction step = chainStep(position, std::move(nodes));
        if (isProved(position, step)) {
            found.add(std::move(step));
        }
    }
}

} // namespace wings::techniques
