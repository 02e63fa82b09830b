#include "techniques/chain_names.h"
#include "techniques/chains.h"
#include "techniques/links.h"
#include "techniques/techniques.h"

// An alternating chain: if its first candidate is false its last is true, so whatever clashes with
// both is false. That is, supposing the struck candidate leads, link by link, to its own denial.
namespace wings::techniques {

Deduction chainStep(const Position& position, Chain chain)
{
    assert(!chain.empty() && chain.size() % 2 == 0);
    const ChainNode first = chain.front();
    const ChainNode last = chain.back();
    Deduction step{.technique = hasGroup(chain) ? Technique::GroupedChain : Technique::Chain,
                   .cells = cellsOf(chain),
                   .chainName = nameOfChain(position, chain),
                   .strikes = rivalsOf(position, first) & rivalsOf(position, last)};
    step.digits = step.strikes.digits();
    step.zone = step.strikes.cells();
    if (first.digit == last.digit) {
        step.zone |= commonPeers(first.cells | last.cells) - step.cells;
    }
    step.chain = std::move(chain);
    return step;
}

void findShortestChain(const Position& position, StepCollector& found)
{
    Chain chain = Links(position).shortestChain();
    if (!chain.empty()) {
        found.add(chainStep(position, std::move(chain)));
    }
}

} // namespace wings::techniques
