#include "techniques/techniques.h"

namespace wings::techniques {
namespace {

Deduction single(Technique technique, Candidate candidate, HouseSet houses)
{
    return {.technique = technique,
            .digits = {candidate.digit},
            .cells = {candidate.cell},
            .houses = houses,
            .placement = candidate};
}

} // namespace

void findNakedSingles(const Position& position, StepCollector& found)
{
    for (const Cell cell : position.cellsOfSize(1)) {
        found.add(single(Technique::NakedSingle, {cell, position.candidates(cell).first()}, {}));
        if (found.enough()) {
            return;
        }
    }
}

void findHiddenSingles(const Position& position, StepCollector& found)
{
    CandidateSet reported;
    // Boxes first, where people see a single soonest.
    for (int turn = 0; turn < House::count && !found.enough(); ++turn) {
        const House house = House::fromIndex((House::box(0).index() + turn) % House::count);
        for (const Digit digit : allDigits) {
            const CellSet places = position.cellsWith(digit) & house.cells();
            if (places.hasOne() && !reported.contains({places.first(), digit})) {
                reported.insert(digit, places);
                found.add(single(Technique::HiddenSingle, {places.first(), digit}, {house}));
            }
        }
    }
}

} // namespace wings::techniques
