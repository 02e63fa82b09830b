#include "solve/smallest_proof.h"

#include "proof/checker.h"
#include "techniques/arguments.h"
#include "techniques/catalogue.h"
#include "techniques/chains.h"

#include <algorithm>
#include <ranges>

namespace wings {
namespace {

/// Counting on more cells than this is no longer an argument that a person can follow.
constexpr int mostCellsCounted = 5;

/// All that a supposition forces among some cells, nearest first.
class Consequences {
public:
    Consequences(const Fillings& fillings, Candidate supposed)
        : m_fillings(fillings), m_left(fillings.position()), m_truths{supposed}
    {
        // The list grows as it is read.
        for (std::size_t next = 0; next < m_truths.size();) {
            const Candidate truth = m_truths[next++];
            for (const Candidate rival : rivalsOf(m_left, truth).list()) {
                if (fillings.cells().contains(rival.cell)) {
                    lose(techniques::excluded(rival, truth));
                }
            }
        }
    }

    /// Only those that it takes to rule out the strike.
    std::optional<Case> caseAgainst(Candidate strike) const
    {
        const auto cause =
            std::ranges::find_if(m_truths, [&](Candidate truth) { return clash(truth, strike); });
        const std::optional<Inference> last = cause == m_truths.end()
                                                  ? countAgainst(strike, {}, m_fillings.cells())
                                                  : techniques::excluded(strike, *cause);
        if (!last) {
            return std::nullopt;
        }
        Case found{m_truths.front(), {*last}};
        CandidateSet needed = premisesOf(*last);
        for (const Inference& inference : m_inferences | std::views::reverse) {
            if (needed.contains(inference.candidate)) {
                found.inferences.insert(found.inferences.begin(), inference);
                needed = needed | premisesOf(inference);
            }
        }
        return found;
    }

private:
    void lose(const Inference& loss)
    {
        const auto [cell, digit] = loss.candidate;
        m_inferences.push_back(loss);
        m_left.strike(loss.candidate);
        if (m_left.candidates(cell).hasOne()) {
            force({{cell, m_left.candidates(cell).first()}, LastInCell{}});
        }
        for (const auto [house, confined] : m_fillings.confined()) {
            const CellSet places = house.cells() & m_left.cellsWith(digit);
            if (confined == digit && house.cells().contains(cell) && places.hasOne()) {
                force({{places.first(), digit}, LastInHouse{house}});
            }
        }
    }

    void force(const Inference& truth)
    {
        const auto settles = [&](Candidate known) {
            return known == truth.candidate || clash(known, truth.candidate);
        };
        if (std::ranges::none_of(m_truths, settles)) {
            m_truths.push_back(truth.candidate);
            m_inferences.push_back(truth);
        }
    }

    /// Looks for cells that use up the strike's digit, by adding some of `rest` to `cells`.
    std::optional<Inference> countAgainst(Candidate strike, CellSet cells, CellSet rest) const
    {
        const DigitSet digits = m_left.candidates(cells);
        const auto fitsOnce = [&](Digit digit) {
            return allSeeEachOther(cells & m_left.cellsWith(digit));
        };
        if (digits.size() > mostCellsCounted ||
            !std::ranges::all_of(digits - strike.digit, fitsOnce) ||
            !peers(strike.cell).containsAll(cells & m_left.cellsWith(strike.digit))) {
            return std::nullopt;
        }
        if (digits.size() == cells.size() && digits.contains(strike.digit)) {
            return Inference{strike, DigitsUsedUp{cells}};
        }
        for (const Cell cell : cells.size() < mostCellsCounted ? rest : CellSet()) {
            // A cell that this case has settled or emptied has no part in a count.
            if (m_left.candidates(cell).size() > 1) {
                if (auto found = countAgainst(strike, cells | cell, rest.after(cell))) {
                    return found;
                }
            }
        }
        return std::nullopt;
    }

    CandidateSet premisesOf(const Inference& inference) const
    {
        const Position& position = m_fillings.position();
        const auto [cell, digit] = inference.candidate;
        if (const std::optional<Candidate> cause = inference.cause()) {
            return {*cause};
        }
        if (const auto* count = std::get_if<DigitsUsedUp>(&inference.reason)) {
            return position.candidatesIn(count->cells) - m_left.candidatesIn(count->cells);
        }
        const auto* last = std::get_if<LastInHouse>(&inference.reason);
        return last ? position.candidatesIn(last->house.cells() - cell, {digit})
                    : position.candidatesIn({cell}, allDigits - digit);
    }

    const Fillings& m_fillings;
    Position m_left;
    std::vector<Candidate> m_truths;
    std::vector<Inference> m_inferences;
};

/// A proof whose two cases never branch is one chain, read from the end of the first case.
std::optional<Deduction> asChain(const Position& position, const Proof& proof)
{
    if (proof.cases.size() != 2) {
        return std::nullopt;
    }
    std::vector<Candidate> chain;
    for (const Case& each : proof.cases) {
        std::ranges::reverse(chain);
        chain.push_back(each.supposed);
        for (const Inference& inference : each.inferences) {
            chain.push_back(inference.candidate);
        }
        chain.pop_back();
    }
    for (std::size_t at = 1; at < chain.size(); ++at) {
        if (chain.size() % 2 != 0 || !clash(chain[at - 1], chain[at])) {
            return std::nullopt;
        }
    }
    Deduction step = techniques::alternatingChain(position, std::move(chain));
    const bool holds =
        check(position, techniques::proveByChain(position, step)) == ProofCheck::Sound;
    return holds && step.strikes.containsAll(proof.strikes) ? std::optional(step) : std::nullopt;
}

} // namespace

std::optional<Proof> smallestProof(const Fillings& fillings, Candidate strike)
{
    std::optional<Proof> best;
    std::size_t fewest = 0;
    const auto consider = [&](const Split& split) {
        const CandidateSet options = optionsOf(fillings.position(), split);
        Proof proof{split, {}, {strike}};
        std::size_t size = 0;
        for (const Candidate supposed : (options - proof.strikes).list()) {
            if (const auto found = Consequences(fillings, supposed).caseAgainst(strike)) {
                size += found->inferences.size();
                proof.cases.push_back(*found);
            }
        }
        if ((!best || size < fewest) && check(fillings.position(), proof) == ProofCheck::Sound) {
            best = std::move(proof);
            fewest = size;
        }
    };
    for (const Cell cell : fillings.cells()) {
        consider(CellSplit{cell});
    }
    std::ranges::for_each(fillings.confined(), consider);
    return best;
}

CellSet cellsOf(const Proof& proof)
{
    CellSet cells;
    for (const Case& each : proof.cases) {
        cells.insert(each.supposed.cell);
        for (const Inference& inference : each.inferences) {
            if (const auto* count = std::get_if<DigitsUsedUp>(&inference.reason)) {
                cells |= count->cells;
            } else if (!proof.strikes.contains(inference.candidate)) {
                cells.insert(inference.candidate.cell);
            }
        }
    }
    return cells;
}

std::optional<Deduction> nameProof(const Position& position, const Proof& proof)
{
    const CellSet cells = cellsOf(proof);
    std::optional<Deduction> best;
    for (auto technique = Technique{}; tierOf(technique) <= Tier::Wing;
         technique = static_cast<Technique>(static_cast<int>(technique) + 1)) {
        for (Deduction& step : tierOf(technique) == Tier::Basic
                                   ? findAll(technique, position)
                                   : recognise(technique, position, cells)) {
            // Four like pairs can be a W-Wing too, but whoever picked them saw a Remote Pair.
            if (step.cells == cells && step.strikes.containsAll(proof.strikes) &&
                (!best || step.chainName != ChainName::None)) {
                best = std::move(step);
            }
        }
    }
    return best ? best : asChain(position, proof);
}

} // namespace wings
