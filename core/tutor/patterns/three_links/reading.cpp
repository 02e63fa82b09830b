#include "techniques/three_links.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/three_links/three_links.h"

#include <algorithm>
#include <tuple>

namespace wings::three_links {

std::vector<ThreeLinkShape> shapesOf(Technique technique)
{
    std::vector<ThreeLinkShape> shapes;
    for (const techniques::ThreeLinkShape& shape : techniques::threeLinkShapes) {
        if (shape.technique == technique) {
            shapes.push_back(shape);
        }
    }
    return shapes;
}

bool hasCellLink(Technique technique)
{
    return shapesOf(technique).front().firstCellLink().has_value();
}

Figure figureOf(Technique technique, std::span<const ChainNode> chain)
{
    const CellSet ends{chain.front().cell(), chain.back().cell()};
    const CellSet inner = cellsOf(chain) - ends;
    return {technique,
            {inner.begin(), inner.end()},
            {ends.begin(), ends.end()},
            {chain.begin(), chain.end()}};
}

Chain trace(const Position& position, const Figure& figure)
{
    if (!figure.chain.empty()) {
        const bool isThere = figure.chain.size() == techniques::threeLinkLength &&
                             std::ranges::all_of(figure.chain, [&](const ChainNode& each) {
                                 return position.has(each.candidate());
                             });
        return isThere ? figure.chain : Chain();
    }
    const CellSet cells = figure.cells();
    techniques::ChainLimits limits(cells);
    limits.unchecked.set();
    const auto costOf = [&](std::span<const ChainNode> chain) {
        return std::tuple(faultCount(position, chain),
                          CellSet{chain.front().cell(), chain.back().cell()} != figure.wingCells(),
                          !seemsToStrike(position, chain));
    };
    Chain best;
    std::tuple<int, bool, bool> least;
    for (const ThreeLinkShape& shape : shapesOf(figure.technique)) {
        techniques::forEachChain(
            position, shape.letters, limits, [&](std::span<const ChainNode> chain) {
                if (cellsOf(chain) == cells && (best.empty() || costOf(chain) < least)) {
                    best.assign(chain.begin(), chain.end());
                    least = costOf(chain);
                }
            });
    }
    return best;
}

std::optional<Judgement> faultAt(const Position& position, std::span<const ChainNode> chain,
                                 std::size_t at)
{
    const Candidate from = chain[at - 1].candidate();
    const Candidate to = chain[at].candidate();
    if (!clash(from, to)) {
        return Judgement::BrokenLink;
    }
    if (at % 2 == 0 || splitInto(position, from, to)) {
        return std::nullopt;
    }
    return from.cell == to.cell ? Judgement::NotBivalue : Judgement::ThirdPlace;
}

int faultCount(const Position& position, std::span<const ChainNode> chain)
{
    int count = 0;
    for (std::size_t at = 1; at < chain.size(); ++at) {
        count += faultAt(position, chain, at) ? 1 : 0;
    }
    return count;
}

bool seemsToStrike(const Position& position, std::span<const ChainNode> chain)
{
    const Candidate first = chain.front().candidate();
    const Candidate last = chain.back().candidate();
    if (first.digit == last.digit) {
        return hasBait(position, cellsOf(chain), {first.cell, last.cell}, {first.digit});
    }
    const auto isBait = [&](Candidate each) {
        return position.has(each) && std::ranges::find(chain, ChainNode(each)) == chain.end();
    };
    return sees(first.cell, last.cell) &&
           (isBait({first.cell, last.digit}) || isBait({last.cell, first.digit}));
}

} // namespace wings::three_links
