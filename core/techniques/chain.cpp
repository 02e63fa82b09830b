#include "techniques/chain_names.h"
#include "techniques/chains.h"
#include "techniques/links.h"
#include "techniques/techniques.h"

// An alternating chain: if its first candidate is false its last is true, so whatever clashes with
// both is false. That is, supposing the struck candidate leads, link by link, to its own denial.
namespace wings::techniques {

Deduction alternatingChain(const Position& position, std::vector<Candidate> chain)
{
    const Candidate first = chain.front();
    const Candidate last = chain.back();
    Deduction step{.technique = Technique::Chain,
                   .chainName = nameOfChain(position, chain),
                   .strikes = rivalsOf(position, first) & rivalsOf(position, last)};
    for (const Candidate link : chain) {
        step.cells.insert(link.cell);
    }
    step.digits = step.strikes.digits();
    step.zone = step.strikes.cells();
    if (first.digit == last.digit) {
        step.zone |= commonPeers({first.cell, last.cell}) - step.cells;
    }
    step.chain = std::move(chain);
    return step;
}

void findShortestChain(const Position& position, StepCollector& found)
{
    std::vector<Candidate> chain = Links(position).shortestChain();
    if (!chain.empty()) {
        found.add(alternatingChain(position, std::move(chain)));
    }
}

} // namespace wings::techniques
