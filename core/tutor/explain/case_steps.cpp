#include "tutor/explain/case_steps.h"

#include "proof/checker.h"

#include <utility>

namespace wings {
namespace {

void addLoss(std::vector<CaseStep>& steps, const Inference& loss,
             const std::optional<ChainNode>& cause)
{
    if (steps.empty() || steps.back().outcome) {
        steps.emplace_back();
    }
    std::vector<Losses>& losses = steps.back().losses;
    if (losses.empty() || !cause || losses.back().cause != cause ||
        losses.back().inferences.back().reason.index() != loss.reason.index()) {
        losses.push_back({{}, cause});
    }
    losses.back().inferences.push_back(loss);
}

void conclude(std::vector<CaseStep>& steps, const Split& split,
              const std::optional<ChainNode>& outcome)
{
    if (steps.empty() || steps.back().outcome) {
        steps.emplace_back();
    }
    steps.back().split = split;
    steps.back().outcome = outcome;
}

void addPlain(std::vector<CaseStep>& steps, const Inference& inference)
{
    const auto [cell, digit] = inference.candidate;
    if (inference.makesTrue()) {
        const auto* last = std::get_if<LastInHouse>(&inference.reason);
        conclude(steps, last ? Split(HouseSplit{last->house, digit}) : CellSplit{cell},
                 ChainNode(inference.candidate));
    } else {
        const std::optional<Candidate> cause = inference.cause();
        addLoss(steps, inference, cause ? std::optional(ChainNode(*cause)) : std::nullopt);
    }
}

std::size_t countBeforeStrikes(const Case& each, const CandidateSet& strikes)
{
    std::size_t count = each.inferences.size();
    while (count > 0 && !each.contradiction && !each.inferences[count - 1].makesTrue() &&
           strikes.contains(each.inferences[count - 1].candidate)) {
        --count;
    }
    return count;
}

} // namespace

CandidateSet Losses::candidates() const
{
    CandidateSet lost;
    for (const Inference& loss : inferences) {
        lost.insert(loss.candidate);
    }
    return lost;
}

int CaseStep::size() const
{
    std::size_t count = 1;
    for (const Losses& each : losses) {
        count += each.inferences.size();
    }
    return static_cast<int>(count);
}

std::vector<CaseStep> stepsOf(std::span<const Inference> inferences)
{
    std::vector<CaseStep> steps;
    for (const Inference& inference : inferences) {
        addPlain(steps, inference);
    }
    return steps;
}

std::vector<CaseStep> stepsOf(const Position& position, const Proof& proof, const Case& each)
{
    std::vector<CaseStep> steps;
    CandidateSet lost = optionsOf(position, proof.split) - each.suppositions();
    CandidateSet lastGroup = each.suppositions();
    const std::size_t told = countBeforeStrikes(each, proof.strikes);
    for (std::size_t index = 0; index < each.inferences.size(); ++index) {
        const Inference& inference = each.inferences[index];
        if (const std::optional<House> house = houseCounted(position, inference)) {
            const Digit digit = inference.candidate.digit;
            const ChainNode group{digit, (house->cells() & position.cellsWith(digit)) -
                                             lost.cellsWith(digit)};
            if (std::exchange(lastGroup, group.candidates()) != group.candidates()) {
                conclude(steps, HouseSplit{*house, digit}, group);
            }
            if (index < told) {
                addLoss(steps, inference, group);
            }
        } else if (index < told) {
            addPlain(steps, inference);
        }
        if (!inference.makesTrue()) {
            lost.insert(inference.candidate);
        }
    }
    if (each.contradiction) {
        conclude(steps, *each.contradiction, std::nullopt);
    }
    return steps;
}

std::optional<House> houseCounted(const Position& position, const Inference& inference)
{
    const auto* count = std::get_if<DigitsUsedUp>(&inference.reason);
    for (const House house : count ? housesOf(count->cells.first()) : HouseSet()) {
        if ((house.cells() & position.emptyCells()) == count->cells) {
            return house;
        }
    }
    return std::nullopt;
}

} // namespace wings
