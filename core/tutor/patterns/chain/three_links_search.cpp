#include "tutor/patterns/chain/three_links_search.h"

#include "text/tr.h"

#include <algorithm>
#include <map>

// A search starts at a cell that is easy to see, and grows by a link at a time. The learner picks
// cells, not candidates, so each stage of growth is tried as a reading of the cells picked so far,
// and the leads are the links that would take a reading on to the next stage.
namespace wings::three_links {
namespace {

using techniques::threeLinkLength;
using techniques::ThreeLinkShape;
using Start = ThreeLinksColumns::Start;

Start startKindOf(Technique technique)
{
    return columnsOf<ThreeLinksColumns>(technique).start;
}

/// The index of the start's node in the chain.
std::size_t startIn(const ThreeLinkShape& shape)
{
    switch (startKindOf(shape.technique)) {
    case Start::FirstLink:
        return 0;
    case Start::MeetingCell:
        return 1;
    case Start::MiddleLink:
        break;
    }
    return 2;
}

/// The nodes of a chain from `first` up to `end`.
struct Stretch {
    std::size_t first;
    std::size_t end;
};

/// The start, and then the same with each further link.
std::vector<Stretch> growthOf(const ThreeLinkShape& shape)
{
    switch (startKindOf(shape.technique)) {
    case Start::FirstLink:
        return {{0, 2}, {0, 4}, {0, 6}};
    case Start::MeetingCell:
        return {{1, 2}, {0, 2}, {0, 4}, {0, 6}};
    case Start::MiddleLink:
        break;
    }
    return {{2, 4}, {2, 6}, {0, 6}};
}

/// The cells in which links on two different digits meet.
CellSet meetingCells(const Position& position)
{
    CellSet once;
    CellSet twice;
    for (const Digit digit : allDigits) {
        const CellSet linked = techniques::linkedCells(position, digit);
        twice |= once & linked;
        once |= linked;
    }
    return twice;
}

/// Gathers the links that could be added to the picked cells.
class LeadFinder {
public:
    LeadFinder(const Position& position, const std::vector<Cell>& path)
        : m_position(position), m_start(path.front()), m_picked(CellSet::of(path))
    {
    }

    /// Takes in each way to grow from `known`, in exactly the picked cells, to `wider`.
    void grow(const ThreeLinkShape& shape, Stretch known, Stretch wider)
    {
        forEachStretch(shape, known, wider, [&](std::span<const ChainNode> chain) {
            m_linksNeeded = static_cast<int>(threeLinkLength - chain.size()) / 2 + 1;
            if (wider.first < known.first) {
                add(chain[1].candidate(), chain[0].candidate());
            } else {
                add(chain[chain.size() - 2].candidate(), chain.back().candidate());
            }
        });
    }

    /// Takes in each way to read the picked cells as this stretch.
    void read(const ThreeLinkShape& shape, Stretch known)
    {
        forEachStretch(shape, known, known, [&](std::span<const ChainNode> chain) {
            if (std::ranges::none_of(m_readings, [&](const Chain& other) {
                    return std::ranges::is_permutation(other, chain);
                })) {
                m_readings.emplace_back(chain.begin(), chain.end());
            }
        });
    }

    /// Empty unless there is just one.
    Chain reading() const { return m_readings.size() == 1 ? m_readings.front() : Chain(); }

    bool hasReading() const { return !m_readings.empty(); }

    /// Zero if there is no lead.
    int linksNeeded() const { return m_linksNeeded; }

    std::vector<Leads::Side> sides() const
    {
        std::vector<Leads::Side> sides;
        sides.reserve(m_leads.size());
        for (const auto& [digit, leads] : m_leads) {
            sides.push_back({say(Tr::tr("Links with the %1"), digit), leads, {digit}});
        }
        return sides;
    }

private:
    /// Visits each chain over `wider` whose part `known` is in exactly the picked cells.
    void forEachStretch(const ThreeLinkShape& shape, Stretch known, Stretch wider,
                        const techniques::ChainVisitor& visit) const
    {
        techniques::ChainLimits limits;
        for (std::size_t at = known.first; at < known.end; ++at) {
            limits.cells.at(at - wider.first) = at == startIn(shape) ? CellSet{m_start} : m_picked;
        }
        const auto letters = std::span(shape.letters).subspan(wider.first, wider.end - wider.first);
        techniques::forEachChain(
            m_position, letters, limits, [&](std::span<const ChainNode> chain) {
                if (cellsOf(chain.subspan(known.first - wider.first, known.end - known.first)) ==
                    m_picked) {
                    visit(chain);
                }
            });
    }

    /// If `near` is false, `far` is true.
    void add(Candidate near, Candidate far)
    {
        const CellSet cells = CellSet{near.cell, far.cell} - m_picked;
        if (cells.empty() || std::ranges::count(m_leads[near.digit], cells, &Lead::cells) > 0) {
            return;
        }
        const Prose name = near.cell == far.cell ? say(Tr::tr("%1, to its %2"), far.cell, far.digit)
                                                 : say(Tr::tr("%1 to %2"), near.cell, far.cell);
        m_leads[near.digit].push_back(
            {.cells = cells,
             .name = name,
             .places = near.cell == far.cell ? CandidateSet() : CandidateSet{near, far}});
    }

    const Position& m_position;
    Cell m_start;
    CellSet m_picked;
    std::map<Digit, std::vector<Lead>> m_leads;
    std::vector<Chain> m_readings;
    int m_linksNeeded = 0;
};

/// Visits each chain of the technique that is made of exactly these cells, with its start.
template <class Visit>
void forEachReading(const Position& position, Technique technique, CellSet cells,
                    const Visit& visit)
{
    for (const ThreeLinkShape& shape : shapesOf(technique)) {
        techniques::forEachChain(position, shape.letters, techniques::ChainLimits(cells),
                                 [&](std::span<const ChainNode> chain) {
                                     if (cellsOf(chain) == cells) {
                                         visit(
                                             techniques::threeLinkWing(position, technique, chain),
                                             chain[startIn(shape)].cell());
                                     }
                                 });
    }
}

Prose goalOf(Technique technique)
{
    const ThreeLinkShape shape = shapesOf(technique).front();
    return say(
        shape.endsAgree()
            ? Tr::tr(
                  "To strike, the two ends must have **the same digit**, and some cell that sees "
                  "both must hold it too.")
            : Tr::tr("To strike, the two ends must **see each other**, and one of their cells must "
                     "hold both their digits."));
}

/// It denies only the wings that start in this cell, which may yet have another part in one.
Prose lackOf(Technique technique)
{
    const Prose name(patternOf(technique).name(1));
    switch (startKindOf(technique)) {
    case Start::FirstLink:
        return say(Tr::tr("No %1 that has it as the first link strikes anything."), name);
    case Start::MeetingCell:
        return say(Tr::tr("No %1 that changes digit in this cell strikes anything."), name);
    case Start::MiddleLink:
        break;
    }
    return say(Tr::tr("No %1 that has it as the middle link strikes anything."), name);
}

/// The leads that are left, if the last cell of the path is only half of one.
std::optional<Leads> restOfLink(const Position& position, Technique technique,
                                const std::vector<Cell>& path)
{
    Leads rest = leadsOf(position, technique, {path.begin(), path.end() - 1});
    for (Leads::Side& side : rest.sides) {
        std::erase_if(side.leads, [&](const Lead& lead) {
            return !lead.cells.contains(path.back()) || CellSet::of(path).containsAll(lead.cells);
        });
    }
    std::erase_if(rest.sides, [](const Leads::Side& side) { return side.leads.empty(); });
    rest.text = say(Tr::tr("%1 is half of a link. Now pick **the other half**."), path.back());
    return rest.sides.empty() ? std::nullopt : std::optional(rest);
}

} // namespace

std::vector<ThreeLinkShape> shapesOf(Technique technique)
{
    std::vector<ThreeLinkShape> shapes;
    for (const ThreeLinkShape& shape : techniques::threeLinkShapes) {
        if (shape.technique == technique) {
            shapes.push_back(shape);
        }
    }
    return shapes;
}

SearchMethod searchMethodOf(Technique technique)
{
    switch (startKindOf(technique)) {
    case Start::FirstLink:
        return {Starts::ofSize(2), say(Tr::tr("start")),
                say(Tr::tr("Try each two-candidate cell as the first link. Join a second link to "
                           "it, and a third to that."))};
    case Start::MeetingCell:
        return {{meetingCells, say(Tr::tr("a cell that is in links on two different digits"))},
                say(Tr::tr("meeting cell")),
                say(Tr::tr("Try each cell that is in links on two different digits. Take one link "
                           "on each, and join a third to the second."))};
    case Start::MiddleLink:
        break;
    }
    return {Starts::ofSize(2), say(Tr::tr("middle")),
            say(Tr::tr("Try each two-candidate cell as the middle link. For each of its digits, "
                       "look for a link with one place in its sight."))};
}

CellSet searchStartsOf(const Position& position, const Deduction& wing)
{
    CellSet starts;
    forEachReading(position, wing.technique, wing.cells, [&](const Deduction& each, Cell start) {
        starts |= each.strikes.empty() && !wing.strikes.empty() ? CellSet() : CellSet{start};
    });
    return starts;
}

Leads leadsOf(const Position& position, Technique technique, const std::vector<Cell>& path)
{
    LeadFinder finder(position, path);
    for (const ThreeLinkShape& shape : shapesOf(technique)) {
        const std::vector<Stretch> growth = growthOf(shape);
        for (std::size_t step = 1; step < growth.size(); ++step) {
            finder.grow(shape, growth[step - 1], growth[step]);
            finder.read(shape, growth[step]);
        }
    }
    Leads leads{.sides = finder.sides(), .chain = finder.reading()};
    leads.lack = leads.sides.empty() ? say(Tr::tr("No link of the right kind joins on to it."))
                                     : lackOf(technique);
    Chain whole;
    forEachReading(position, technique, CellSet::of(path), [&](const Deduction& wing, Cell start) {
        whole = start == path.front() ? wing.chain : whole;
    });
    if (!whole.empty()) {
        leads.text =
            say(Tr::tr("**That is three links**, with the ends %1 and %2. They strike nothing "
                       "new. Click the cells of the last link to take it back."),
                whole.front().candidate(), whole.back().candidate());
    } else if (const int needed = finder.linksNeeded(); needed > 0) {
        leads.text =
            say(Tr::tr("You need **%1 more link(s)**. Each coloured one joins on: click its "
                       "cells.",
                       nullptr, needed),
                needed)
                .addParagraph(goalOf(technique));
    } else if (path.size() == 1) {
        leads.text = leads.lack;
    } else if (std::optional<Leads> rest = restOfLink(position, technique, path)) {
        return *std::move(rest);
    } else {
        leads.text = say(
            finder.hasReading()
                ? Tr::tr("No more links join on. To try another, click the cells of the last one.")
                : Tr::tr("These cells are not joined links of the right kind. Click a cell again "
                         "to take it back."));
    }
    return leads;
}

} // namespace wings::three_links
