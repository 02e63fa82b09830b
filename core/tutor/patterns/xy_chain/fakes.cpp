#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/xy_chain/xy_chain.h"

namespace wings::xy_chain {
namespace {

constexpr int walksTried = 300;
constexpr int oddRemotePairLength = 5;

/// A chain that is laid at random, with its fault at one place.
struct Walk {
    Judgement fault;
    int length;
    int faultyCell;
};

CellSet nextCells(const Position& position, Walk walk, const Chain& chain)
{
    const auto [cell, digit] = chain.back().candidate();
    const bool isFaulty = std::ssize(chain) == std::ptrdiff_t{2} * walk.faultyCell;
    const int size = isFaulty && walk.fault == Judgement::NotBivalue ? 3 : 2;
    CellSet next = position.cellsOfSize(size) & position.cellsWith(digit);
    if (walk.fault == Judgement::OddRemotePair) {
        next &= position.cellsWith(chain[chain.size() - 2].digit);
    }
    next -= cellsOf(chain);
    const bool breaks = isFaulty && walk.fault == Judgement::BrokenLink;
    for (const Cell each : next) {
        if (breaks ? !almostSee(cell, each) : !sees(cell, each)) {
            next.erase(each);
        }
    }
    return next;
}

Chain layChain(const Position& position, Walk walk, Random& random)
{
    Chain chain;
    const auto enter = [&](Cell cell, Digit lost) {
        chain.emplace_back(Candidate{cell, lost});
        chain.emplace_back(Candidate{cell, random.pick(position.candidates(cell) - lost)});
    };
    const Cell start = random.pick(position.cellsOfSize(2));
    enter(start, random.pick(position.candidates(start)));
    for (int laid = 1; laid < walk.length; ++laid) {
        const CellSet next = nextCells(position, walk, chain);
        if (next.empty()) {
            return {};
        }
        enter(random.pick(next), chain.back().digit);
    }
    return chain;
}

bool passesForAChain(const Position& position, const Figure& figure, Judgement fault)
{
    const Candidate first = figure.chain.front().candidate();
    const Candidate last = figure.chain.back().candidate();
    const bool shouldAgree = fault == Judgement::NotBivalue || fault == Judgement::BrokenLink;
    // With its ends swapped it would be another chain, which the judge might take it for.
    const bool hasOneOrder =
        !sees(first.cell, figure.pivot.back()) || !sees(last.cell, figure.pivot.front());
    return (first.digit == last.digit) == shouldAgree &&
           (hasOneOrder || fault != Judgement::BrokenLink) &&
           hasBait(position, figure.cells(), {first.cell, last.cell}, {first.digit});
}

} // namespace

std::vector<Figure> fakes(const Position& position, Judgement fault, int length, Random& random)
{
    const int cells = fault == Judgement::OddRemotePair ? oddRemotePairLength : length;
    std::vector<Figure> found;
    for (int tried = 0; tried < walksTried; ++tried) {
        Chain chain = layChain(position, {fault, cells, 1 + random.below(cells - 1)}, random);
        if (chain.empty()) {
            continue;
        }
        Figure figure = figureOf(std::move(chain));
        if (passesForAChain(position, figure, fault)) {
            found.push_back(std::move(figure));
        }
    }
    return found;
}

} // namespace wings::xy_chain
