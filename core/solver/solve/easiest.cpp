#include "solve/easiest.h"

#include "solve/fillings.h"
#include "solve/path.h"
#include "techniques/catalogue.h"
#include "techniques/chains.h"
#include "techniques/grouped_chain.h"
#include "techniques/techniques.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace wings {
namespace {

/// More chains than this are a list that nobody reads.
constexpr int mostChainsListed = 8;

/// The least is the easiest.
std::tuple<int, bool, int> effortOf(const Position& position, Deduction step)
{
    if (!isHarder(step.technique, hardestAtAGlance)) {
        return {0, false, rankOf(step.technique)};
    }
    step.strikes = {step.strikes.list().front()};
    // A proof has no inference for a group being true, but to a reader it is one more step.
    const auto groups = std::ranges::count_if(step.chain, &ChainNode::isGroup);
    return {sizeOf(prove(position, step)) + static_cast<int>(groups), !hasOwnName(step),
            rankOf(step.technique)};
}

void sortByEffort(const Position& position, std::vector<Deduction>& steps)
{
    std::multimap<std::tuple<int, bool, int>, Deduction> sorted;
    for (Deduction& step : steps) {
        auto effort = effortOf(position, step);
        sorted.emplace(effort, std::move(step));
    }
    steps.clear();
    for (auto& [effort, step] : sorted) {
        steps.push_back(std::move(step));
    }
}

std::vector<Deduction> wingsAgainst(const Position& position, const CandidateSet& targets)
{
    std::vector<Deduction> steps;
    for (const Technique technique : allTechniques()) {
        if (tierOf(technique) == Tier::Wing) {
            std::ranges::copy_if(
                findAll(technique, position), std::back_inserter(steps),
                [&](const Deduction& wing) { return !(wing.strikes & targets).empty(); });
        }
    }
    return steps;
}

/// Up to `most` chains that each strike some new target, and then a net.
void addChainsAgainst(std::vector<Deduction>& steps, const Position& position,
                      const CandidateSet& targets, int most)
{
    const techniques::GroupedChainSearch search(position);
    for (CandidateSet left = targets; most > 0; --most) {
        const Chain nodes = search.shortestChain(left);
        if (nodes.empty()) {
            break;
        }
        Deduction chain = techniques::chainStep(position, nodes);
        left = left - chain.strikes;
        if (isProved(position, chain)) {
            steps.push_back(std::move(chain));
        }
    }
    if (std::optional<Deduction> net = techniques::smallestNet(position, targets)) {
        // A net that never branches is really a chain, and is listed as one; or a wing, which is
        // listed already.
        const Deduction step = nameProof(position, prove(position, *net)).value_or(*net);
        if (tierOf(step.technique) != Tier::Wing) {
            steps.push_back(tierOf(step.technique) == Tier::Chain ? step : *net);
        }
    }
}

} // namespace

std::optional<Deduction> easiestStep(const Position& position)
{
    if (!canGoOn(position)) {
        return std::nullopt;
    }
    if (std::optional<Deduction> step = nextStep(position, hardestAtAGlance)) {
        return step;
    }
    const std::vector<Deduction> ways = waysOn(position);
    return ways.empty() ? findReveal(position) : ways.front();
}

Path easiestPath(const Position& start)
{
    return walkPath(start, easiestStep);
}

std::vector<Deduction> waysOn(const Position& position)
{
    if (!canGoOn(position)) {
        return {};
    }
    CandidateSet struck;
    for (const Deduction& basic : findBasics(position)) {
        struck |= basic.placement ? rivalsOf(position, *basic.placement) : basic.strikes;
    }
    const CandidateSet all = position.candidatesIn(allCells);
    std::vector<Deduction> steps = wingsAgainst(position, all);
    addChainsAgainst(steps, position, all - struck, mostChainsListed);
    sortByEffort(position, steps);
    std::vector<Deduction> ways;
    for (const Deduction& step : steps) {
        if (tierOf(step.technique) == Tier::Wing || !struck.containsAll(step.strikes)) {
            struck |= step.strikes;
            ways.push_back(step);
        }
    }
    return ways;
}

std::optional<Deduction> stepAgainst(const Position& position, Candidate target)
{
    assert(position.has(target));
    for (Deduction& basic : findBasics(position)) {
        if (basic.placement && clash(*basic.placement, target)) {
            return basic;
        }
        if (basic.strikes.contains(target)) {
            basic.strikes = {target};
            return basic;
        }
    }
    std::vector<Deduction> steps = wingsAgainst(position, {target});
    addChainsAgainst(steps, position, {target}, 1);
    for (Deduction& step : steps) {
        step.strikes = {target};
    }
    sortByEffort(position, steps);
    return steps.empty() ? std::nullopt : std::optional(steps.front());
}

std::optional<Proof> proofAgainst(const Position& position, const Deduction& step, Candidate target)
{
    if (tierOf(step.technique) != Tier::Basic) {
        return prove(position, step);
    }
    if (std::optional<Proof> own = smallestProof(Fillings(position, step.cells), target)) {
        return own;
    }
    const std::optional<Deduction> net = techniques::smallestNet(position, {target});
    return net ? std::optional(prove(position, *net)) : std::nullopt;
}

} // namespace wings
