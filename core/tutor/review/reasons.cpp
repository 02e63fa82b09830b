#include "tutor/review/reasons.h"

#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "tutor/patterns/basic_stage.h"

#include <algorithm>

namespace wings {
namespace {

/// As many inferences as a chain of six cells has.
constexpr int mostOfShortProof = 12;
constexpr int mostStepsInMind = 2;
/// So few basic steps are easier to follow than any chain.
constexpr int mostOfFewSteps = 5;

int lengthOfProof(const Position& position, Deduction step)
{
    step.strikes = {step.strikes.list().front()};
    return sizeOf(prove(position, step));
}

bool isBasic(const Deduction& step)
{
    return tierOf(step.technique) == Tier::Basic;
}

/// The first entries that a step allows, at once or after basic strikes.
CandidateSet entriesOpenedBy(const Deduction& step, const Position& position)
{
    const CandidateSet before = singlesOf(position);
    Position after = position;
    apply(step, after);
    const CandidateSet opened = singlesOf(after) - before;
    return opened.empty() && before.empty() ? singlesOf(afterBasicStrikes(after)) : opened;
}

bool accountsFor(const Deduction& step, const Position& position, const MoveEffect& effect)
{
    return effect.entry ? entriesOpenedBy(step, position).contains(*effect.entry)
                        : !(step.strikes & effect.strikes).empty();
}

/// The candidates of which any one, if struck, would account for the effect.
std::vector<Candidate> targetsOf(const Position& position, const MoveEffect& effect)
{
    if (!effect.entry) {
        return (effect.strikes & position.candidatesIn(allCells)).list();
    }
    std::vector<Candidate> rivals = rivalsOf(position, *effect.entry).list();
    std::erase_if(rivals, [&](Candidate rival) {
        return !accountsFor({.strikes = {rival}}, position, effect);
    });
    return rivals;
}

bool decides(const Deduction& step, Candidate candidate)
{
    return step.placement ? step.placement == candidate || clash(*step.placement, candidate)
                          : step.strikes.contains(candidate);
}

/// One step that settles the candidate here and now.
std::optional<Deduction> stepToDecide(const Position& position, Candidate candidate, bool isTrue)
{
    if (!isTrue) {
        return stepAgainst(position, candidate);
    }
    const std::vector<Deduction> basics = findBasics(position);
    const auto single = std::ranges::find(basics, candidate, &Deduction::placement);
    return single == basics.end() ? std::nullopt : std::optional(*single);
}

std::optional<Reasoning> fewBasicsToDecide(Position position, Candidate candidate)
{
    std::vector<Deduction> leadUp;
    while (std::ssize(leadUp) < mostOfFewSteps) {
        const std::vector<Deduction> basics = findBasics(position);
        const auto found = std::ranges::find_if(
            basics, [&](const Deduction& step) { return decides(step, candidate); });
        if (found != basics.end()) {
            return Reasoning{position, *found, leadUp};
        }
        if (basics.empty()) {
            break;
        }
        apply(leadUp.emplace_back(basics.front()), position);
    }
    return std::nullopt;
}

} // namespace

std::optional<Reasoning> reasonFor(const Position& position, const MoveEffect& effect,
                                   const ReasonWanted& wanted)
{
    std::vector<Deduction> ways = waysOn(position);
    const int longest =
        std::max(mostOfShortProof, ways.empty() ? 0 : lengthOfProof(position, ways.front()));
    const auto isUnfit = [&](const Deduction& way) {
        return isBasic(way) || !accountsFor(way, position, effect) ||
               (wanted.mustBeShort && way.technique != wanted.technique &&
                lengthOfProof(position, way) > longest);
    };
    std::erase_if(ways, isUnfit);
    if (ways.empty()) {
        for (const Candidate target : targetsOf(position, effect)) {
            if (std::optional<Deduction> step = stepAgainst(position, target);
                step && !isUnfit(*step)) {
                return Reasoning{position, std::move(*step)};
            }
        }
        return std::nullopt;
    }
    return Reasoning{position, std::ranges::min(ways, {}, [&](const Deduction& way) {
                         return std::pair(way.technique != wanted.technique,
                                          !way.strikes.containsAll(effect.strikes));
                     })};
}

std::optional<Reasoning> reasonInSteps(const Position& position, Candidate entry)
{
    Position later = position;
    std::vector<Deduction> leadUp;
    while (std::ssize(leadUp) < mostStepsInMind) {
        const std::optional<Deduction> step = easiestStep(later);
        if (!step || step->placement || !entriesOpenedBy(*step, later).empty()) {
            break;
        }
        apply(*step, later);
        later = afterBasicStrikes(later);
        leadUp.push_back(*step);
        if (std::optional<Reasoning> reasoning = reasonFor(later, {entry}, {})) {
            reasoning->leadUp = std::move(leadUp);
            return reasoning;
        }
    }
    return std::nullopt;
}

std::optional<Reasoning> reasonToDecide(const Position& position, Candidate candidate, bool isTrue)
{
    assert(position.has(candidate));
    if (std::optional<Reasoning> plain = fewBasicsToDecide(position, candidate)) {
        return plain;
    }
    Position later = position;
    std::vector<Deduction> leadUp;
    std::optional<Reasoning> longer;
    while (const std::optional<Deduction> next = easiestStep(later)) {
        // A search for a chain is slow, so it is made only at the start and where the basics end.
        const std::optional<Deduction> direct = isTrue || leadUp.empty() || !isBasic(*next)
                                                    ? stepToDecide(later, candidate, isTrue)
                                                    : std::nullopt;
        if (direct && (isBasic(*direct) || lengthOfProof(later, *direct) <= mostOfShortProof)) {
            return Reasoning{later, *direct, leadUp};
        }
        if (direct && !longer) {
            longer = {later, *direct, leadUp};
        }
        if (tierOf(next->technique) == Tier::Reveal) {
            break;
        }
        if (decides(*next, candidate)) {
            return Reasoning{later, *next, leadUp};
        }
        apply(*next, later);
        leadUp.push_back(*next);
    }
    return longer;
}

Position afterBasicStrikes(Position position)
{
    for (Position before; before != position;) {
        before = position;
        for (const Deduction& step : findBasics(before)) {
            position.strike(step.placement ? CandidateSet() : step.strikes);
        }
    }
    return position;
}

} // namespace wings
