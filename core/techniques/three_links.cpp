#include "techniques/three_links.h"

#include "techniques/techniques.h"
#include "techniques/wing.h"

#include <algorithm>
#include <utility>

//   ab ------ b      The M-Wing, one of four. If the first end is not a, it is b. Then the b of a
//             ‖      house is in its other place, which is therefore not a, and so the a of a
//   a ======= ab     house is in the last end. What both ends would rule out is false.

namespace wings::techniques {
namespace {

class ChainWalk {
public:
    ChainWalk(const Position& position, std::span<const Letter> letters, const ChainLimits& limits,
              const ChainVisitor& visit)
        : m_position(position),
          m_letters(letters),
          m_limits(limits),
          m_visit(visit),
          m_length(letters.size()),
          m_pairs(position.cellsOfSize(2))
    {
        assert(m_length <= threeLinkLength && m_length % 2 == 0);
        for (const Digit digit : allDigits) {
            m_linked[digit.index()] = linkedCells(position, digit);
        }
    }

    void run()
    {
        for (const Digit digit : allDigits) {
            enter(0, digit, allCells);
        }
    }

private:
    bool keepsDigit(std::size_t at) const { return m_letters[at] == m_letters[at - 1]; }

    /// The digits that the letter can stand for, given those before it.
    DigitSet digitsFor(std::size_t at) const
    {
        DigitSet unused = allDigits;
        for (std::size_t before = 0; before < at; ++before) {
            if (m_letters[before] == m_letters[at]) {
                return {m_chain[before].digit};
            }
            unused.erase(m_chain[before].digit);
        }
        return unused;
    }

    /// Goes on with the digit in each of `cells`, of those from which the next link can start.
    void enter(std::size_t at, Digit digit, CellSet cells)
    {
        cells &= m_limits.cells[at] & m_position.cellsWith(digit);
        if (at % 2 == 0 && !m_limits.unchecked[at + 1]) {
            cells &= keepsDigit(at + 1) ? m_linked[digit.index()] : m_pairs;
        }
        const std::span before = std::span(m_chain).first(at);
        for (const Cell cell : cells) {
            m_chain[at] = Candidate{cell, digit};
            if (std::ranges::find(before, m_chain[at]) == before.end()) {
                extend(at + 1);
            }
        }
    }

    void extend(std::size_t at)
    {
        if (at == m_length) {
            m_visit(std::span(m_chain).first(m_length));
            return;
        }
        const auto [cell, digit] = m_chain[at - 1].candidate();
        const bool isChecked = !m_limits.unchecked[at];
        if (!keepsDigit(at)) {
            for (const Digit other : m_position.candidates(cell) & digitsFor(at)) {
                enter(at, other, {cell});
            }
        } else if (at % 2 == 1) {
            enter(at, digit,
                  isChecked ? partnersOf(cell, m_position.cellsWith(digit)) : peers(cell));
        } else {
            enter(at, digit, isChecked ? peers(cell) : allCells);
        }
    }

    const Position& m_position;
    std::span<const Letter> m_letters;
    const ChainLimits& m_limits;
    const ChainVisitor& m_visit;
    std::size_t m_length;
    CellSet m_pairs;
    std::array<CellSet, Digit::count> m_linked;
    std::array<ChainNode, threeLinkLength> m_chain;
};

/// A quick test, which most chains fail.
bool mayStrike(const Position& position, Candidate first, Candidate last)
{
    if (clash(first, last)) {
        return true;
    }
    return first.digit == last.digit
               ? !targetsOf(position, first.digit, first.cell, last.cell).empty()
               : sees(first.cell, last.cell) && (position.has({first.cell, last.digit}) ||
                                                 position.has({last.cell, first.digit}));
}

/// Adds the wings that strike something, or else all that are made of exactly `cells`.
void addThreeLinks(const Position& position, Technique technique, std::optional<CellSet> cells,
                   StepCollector& found)
{
    // A chain can be met from either end, and a ring from any of its links.
    std::vector<std::pair<CellSet, CandidateSet>> reported;
    const ChainVisitor visit = [&](std::span<const ChainNode> chain) {
        if (cells ? cellsOf(chain) != cells
                  : !mayStrike(position, chain.front().candidate(), chain.back().candidate())) {
            return;
        }
        Deduction wing = threeLinkWing(position, technique, chain);
        const std::pair key(wing.cells, wing.strikes);
        if ((cells || !wing.strikes.empty()) && std::ranges::count(reported, key) == 0) {
            reported.push_back(key);
            found.add(std::move(wing));
        }
    };
    for (const ThreeLinkShape& shape : threeLinkShapes) {
        if (shape.technique == technique && !found.enough()) {
            forEachChain(position, shape.letters, ChainLimits(cells.value_or(allCells)), visit);
        }
    }
}

} // namespace

std::optional<std::size_t> ThreeLinkShape::firstCellLink() const
{
    for (std::size_t at = 0; at < threeLinkLength; at += 2) {
        if (staysInCell(at + 1)) {
            return at;
        }
    }
    return std::nullopt;
}

int ThreeLinkShape::cellCount() const
{
    int count = 1;
    for (std::size_t at = 1; at < threeLinkLength; ++at) {
        count += staysInCell(at) ? 0 : 1;
    }
    return count;
}

void forEachChain(const Position& position, std::span<const Letter> letters,
                  const ChainLimits& limits, const ChainVisitor& visit)
{
    ChainWalk(position, letters, limits, visit).run();
}

CellSet linkedCells(const Position& position, Digit digit)
{
    CellSet linked;
    for (int index = 0; index < House::count; ++index) {
        const CellSet places = House::fromIndex(index).cells() & position.cellsWith(digit);
        linked |= places.hasTwo() ? places : CellSet();
    }
    return linked;
}

Deduction threeLinkWing(const Position& position, Technique technique,
                        std::span<const ChainNode> chain)
{
    const Candidate first = chain.front().candidate();
    const Candidate last = chain.back().candidate();
    const auto rivalsOfBoth = [&](const ChainNode& one, const ChainNode& other) {
        return rivalsOf(position, one) & rivalsOf(position, other);
    };
    const CellSet ends{first.cell, last.cell};
    Deduction wing{.technique = technique,
                   .cells = cellsOf(chain),
                   .pivot = cellsOf(chain) - ends,
                   .wings = ends,
                   .chain = {chain.begin(), chain.end()},
                   .strikes = rivalsOfBoth(first, last)};
    if (clash(first, last)) {
        // Every second candidate round a ring is true, so one is wherever two links meet.
        wing.chainName = ChainName::Ring;
        wing.strikes =
            wing.strikes | rivalsOfBoth(chain[1], chain[2]) | rivalsOfBoth(chain[3], chain[4]);
    }
    for (const ChainNode& own : chain) {
        wing.strikes.erase(own.candidate());
    }
    wing.digits = wing.strikes.digits() | first.digit | last.digit;
    if (first.digit == last.digit && !clash(first, last)) {
        wing.zone = (commonPeers(ends) - wing.cells) | wing.strikes.cells();
    }
    return wing;
}

template <Technique Wing>
void findThreeLinks(const Position& position, StepCollector& found)
{
    addThreeLinks(position, Wing, std::nullopt, found);
}

template <Technique Wing>
void recogniseThreeLinks(const Position& position, CellSet cells, StepCollector& found)
{
    if (std::cmp_less(cells.size(), threeLinkLength)) {
        addThreeLinks(position, Wing, cells, found);
    }
}

template Finder findThreeLinks<Technique::MWing>;
template Finder findThreeLinks<Technique::SWing>;
template Finder findThreeLinks<Technique::LWing>;
template Finder findThreeLinks<Technique::HWing>;
template Recogniser recogniseThreeLinks<Technique::MWing>;
template Recogniser recogniseThreeLinks<Technique::SWing>;
template Recogniser recogniseThreeLinks<Technique::LWing>;
template Recogniser recogniseThreeLinks<Technique::HWing>;

} // namespace wings::techniques
