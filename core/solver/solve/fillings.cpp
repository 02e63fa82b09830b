#include "solve/fillings.h"

#include "proof/checker.h"
#include "techniques/catalogue.h"
#include "techniques/chains.h"
#include "techniques/consequences.h"

#include <algorithm>
#include <map>

// Fillings are found depth first, with backjumping. A dead end names the choices that led to it,
// and a cell that is not among them is not tried with another digit, which would only fail again.
// So cells that have little to do with each other are not multiplied out.
//
// Fillings tell whether some cells prove a strike, and the smallest proof tells why. For that, each
// candidate of the cells is supposed, and followed by singles within the cells, until the strike
// falls, a count of cells and digits rules it out, or there is a contradiction. Of the splits whose
// options all end in one of these ways, the smallest is the proof.

namespace wings {
namespace {

/// Counting on more cells than this is no longer an argument that a person can follow.
constexpr int mostCellsCounted = 5;
/// Among more cells than this, which can only be a long chain, looking for a count takes too long.
constexpr int mostCellsSearched = 12;

using techniques::Consequences;

/// Looks for cells that use up the strike's digit, by adding some of `rest` to `cells`.
std::optional<CellSet> countAgainst(const Position& left, Candidate strike, CellSet cells,
                                    CellSet rest)
{
    const DigitSet digits = left.candidates(cells);
    const auto fitsOnce = [&](Digit digit) {
        return allSeeEachOther(cells & left.cellsWith(digit));
    };
    if (digits.size() > mostCellsCounted || !std::ranges::all_of(digits - strike.digit, fitsOnce) ||
        !peers(strike.cell).containsAll(cells & left.cellsWith(strike.digit))) {
        return std::nullopt;
    }
    if (digits.size() == cells.size() && digits.contains(strike.digit)) {
        return cells;
    }
    for (const Cell cell : cells.size() < mostCellsCounted ? rest : CellSet()) {
        // A cell that this case has settled or emptied has no part in a count.
        if (left.candidates(cell).size() > 1) {
            if (const auto found = countAgainst(left, strike, cells | cell, rest.after(cell))) {
                return found;
            }
        }
    }
    return std::nullopt;
}

/// Ends the case that has just been followed: on the strike, or else in a contradiction.
std::optional<Case> caseAgainst(const Consequences& followed, const Fillings& fillings,
                                Candidate strike)
{
    const CandidateSet lost = fillings.position().candidatesIn(allCells) - followed.standing();
    if (lost.contains(strike)) {
        return followed.caseAgainst({strike});
    }
    Position left = fillings.position();
    left.strike(lost);
    if (const std::optional<CellSet> cells = countAgainst(
            left, strike, {},
            fillings.cells().size() <= mostCellsSearched ? fillings.cells() : CellSet())) {
        Case found = followed.caseAgainst(lost & fillings.position().candidatesIn(*cells));
        found.inferences.push_back({strike, DigitsUsedUp{*cells}});
        return found;
    }
    return followed.contradictionSize() < Consequences::unproved
               ? std::optional(followed.caseToContradiction())
               : std::nullopt;
}

/// A proof with no contradiction comes first, since only such a one can have a name.
std::pair<bool, int> costOf(const Proof& proof)
{
    return {hasContradiction(proof), sizeOf(proof)};
}

std::optional<Deduction> asChain(const Position& position, const Proof& proof)
{
    Chain chain = chainAlong(proof);
    if (chain.empty()) {
        return std::nullopt;
    }
    Deduction step = techniques::chainStep(position, std::move(chain));
    return isProved(position, step) && step.strikes.containsAll(proof.strikes) ? std::optional(step)
                                                                               : std::nullopt;
}

} // namespace

Fillings::Fillings(const Position& position, CellSet cells)
    : m_position(position), m_cells(cells & position.emptyCells())
{
    for (const House house : allHouses) {
        for (const Digit digit : position.candidates(house.cells() & m_cells)) {
            if (m_cells.containsAll(house.cells() & position.cellsWith(digit))) {
                m_confined.push_back({house, digit});
            }
        }
    }
}

CellSet Fillings::narrowersOf(CellSet cells, const CandidateSet& chosen) const
{
    CellSet narrowers;
    for (const Cell cell : cells) {
        for (const Digit digit : m_position.candidates(cell)) {
            narrowers |= peers(cell) & chosen.cellsWith(digit);
        }
    }
    return narrowers;
}

CellSet Fillings::extend(const Position& position, const CandidateSet& chosen, int most,
                         std::vector<CandidateSet>& found) const
{
    const CellSet left = m_cells & position.emptyCells();
    for (const auto [house, digit] : m_confined) {
        if (!house.cells().intersects(position.cellsWith(digit) | chosen.cellsWith(digit))) {
            const CellSet places = house.cells() & m_position.cellsWith(digit);
            return (places - left) | narrowersOf(places & left, chosen);
        }
    }
    if (left.empty()) {
        found.push_back(chosen);
        return allCells;
    }
    // Fewest candidates first, so that a chain of any length is followed without guessing.
    const Cell cell =
        std::ranges::min(left, {}, [&](Cell each) { return position.candidates(each).size(); });
    for (const House house : housesOf(cell)) {
        const CellSet cells = left & house.cells();
        if (position.candidates(cells).size() < cells.size()) {
            return narrowersOf(cells, chosen);
        }
    }
    CellSet blamed = narrowersOf({cell}, chosen);
    for (const Digit digit : position.candidates(cell)) {
        Position next = position;
        next.place({cell, digit});
        const CellSet culprits = extend(next, chosen | CandidateSet{{cell, digit}}, most, found);
        if (!culprits.contains(cell) || std::ssize(found) >= most) {
            return culprits;
        }
        blamed |= culprits;
    }
    return blamed;
}

std::vector<CandidateSet> Fillings::some(int most, const CandidateSet& barred) const
{
    Position start = m_position;
    start.strike(barred);
    std::vector<CandidateSet> found;
    if (most > 0) {
        extend(start, {}, most, found);
    }
    return found;
}

std::optional<CandidateSet> Fillings::witnessAgainst(Candidate strike) const
{
    const std::vector<CandidateSet> found = some(1, rivalsOf(m_position, strike));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

CandidateSet Fillings::provedStrikes() const
{
    CandidateSet proved = m_position.candidatesIn(allCells);
    for (const Candidate strike : proved.list()) {
        // One witness speaks for every candidate that it spares, so most need no search.
        if (const auto witness = proved.contains(strike) ? witnessAgainst(strike) : std::nullopt) {
            CandidateSet ruledOut;
            for (const Candidate chosen : witness->list()) {
                ruledOut = ruledOut | rivalsOf(m_position, chosen);
            }
            proved = proved & ruledOut;
        }
    }
    return proved;
}

std::optional<Proof> smallestProof(const Fillings& fillings, Candidate strike)
{
    if (!fillings.position().has(strike)) {
        return std::nullopt;
    }
    techniques::SplitSet within;
    for (const Cell cell : fillings.cells()) {
        within.set(cell.index());
    }
    for (const HouseSplit& confined : fillings.confined()) {
        within.set(techniques::indexOf(confined));
    }
    Consequences consequences(fillings.position(), within);
    std::map<Candidate, std::optional<Case>> cases;
    for (const Candidate supposed : fillings.position().candidatesIn(fillings.cells()).list()) {
        consequences.suppose(consequences.numberOf(supposed));
        cases[supposed] = caseAgainst(consequences, fillings, strike);
    }
    std::optional<Proof> best;
    const auto consider = [&](const Split& split) {
        Proof proof{split, {}, {strike}};
        for (const Candidate supposed : optionsOf(fillings.position(), split).list()) {
            if (!cases.at(supposed)) {
                return;
            }
            proof.cases.push_back(*cases.at(supposed));
        }
        if ((!best || costOf(proof) < costOf(*best)) &&
            check(fillings.position(), proof) == ProofCheck::Sound) {
            best = std::move(proof);
        }
    };
    for (const Cell cell : fillings.cells()) {
        consider(CellSplit{cell});
    }
    std::ranges::for_each(fillings.confined(), consider);
    return best;
}

std::optional<Deduction> nameProof(const Position& position, const Proof& proof)
{
    const CellSet cells = cellsOf(proof);
    std::optional<Deduction> best;
    for (const Technique technique : allTechniques()) {
        for (Deduction& step : tierOf(technique) == Tier::Basic
                                   ? findAll(technique, position)
                                   : recognise(technique, position, cells)) {
            // The simplest technique wins, unless a later one has a special name: four cells with
            // the same pair can be a W-Wing, but whoever picked them saw a Remote Pair.
            if (step.cells == cells && step.strikes.containsAll(proof.strikes) &&
                (!best || step.chainName != ChainName::None)) {
                best = std::move(step);
            }
        }
    }
    return best ? best : asChain(position, proof);
}

} // namespace wings
