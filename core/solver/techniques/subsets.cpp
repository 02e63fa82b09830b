#include "techniques/techniques.h"
#include "techniques/tight_sets.h"

namespace wings::techniques {
namespace {

constexpr std::array nakedSubsets{Technique::NakedPair, Technique::NakedTriple,
                                  Technique::NakedQuad};
constexpr std::array hiddenSubsets{Technique::HiddenPair, Technique::HiddenTriple,
                                   Technique::HiddenQuad};

CandidateSet marksAmong(const Position& position, DigitSet digits, CellSet cells)
{
    CandidateSet marks;
    for (const Digit digit : digits) {
        marks.insert(digit, position.cellsWith(digit) & cells);
    }
    return marks;
}

} // namespace

/// Some cells of a house hold as few digits as cells, so the rest of the house loses those digits.
template <int Size>
void findNakedSubsets(const Position& position, StepCollector& found)
{
    const auto digitsOf = [&](Cell cell) { return position.candidates(cell); };
    for (const House house : allHouses) {
        const auto report = [&](CellSet cells, DigitSet digits) {
            const CellSet zone = house.cells() - cells;
            const CandidateSet strikes = marksAmong(position, digits, zone);
            if (!strikes.empty()) {
                found.add({.technique = nakedSubsets[Size - 2],
                           .digits = digits,
                           .cells = cells,
                           .zone = zone,
                           .houses = {house},
                           .strikes = strikes});
            }
        };
        forEachTightSet<Size>(house.cells() & position.emptyCells(), digitsOf, report);
        if (found.enough()) {
            return;
        }
    }
}

/// Some digits have as few places in a house as digits, so those cells lose every other digit.
template <int Size>
void findHiddenSubsets(const Position& position, StepCollector& found)
{
    for (const House house : allHouses) {
        const auto placesOf = [&](Digit digit) {
            return position.cellsWith(digit) & house.cells();
        };
        const auto report = [&](DigitSet digits, CellSet cells) {
            const CandidateSet strikes = marksAmong(position, allDigits - digits, cells);
            if (!strikes.empty()) {
                found.add({.technique = hiddenSubsets[Size - 2],
                           .digits = digits,
                           .cells = cells,
                           .houses = {house},
                           .strikes = strikes});
            }
        };
        forEachTightSet<Size>(allDigits, placesOf, report);
        if (found.enough()) {
            return;
        }
    }
}

template Finder findNakedSubsets<2>;
template Finder findNakedSubsets<3>;
template Finder findNakedSubsets<4>;
template Finder findHiddenSubsets<2>;
template Finder findHiddenSubsets<3>;
template Finder findHiddenSubsets<4>;

} // namespace wings::techniques
