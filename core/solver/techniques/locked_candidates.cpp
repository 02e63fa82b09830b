#include "techniques/techniques.h"

// All of a house's places for a digit lie in a second house, so the rest of that one loses it.
namespace wings::techniques {
namespace {

void findLockedIn(House base, Technique technique, const Position& position, StepCollector& found)
{
    for (const Digit digit : allDigits) {
        const CellSet places = position.cellsWith(digit) & base.cells();
        if (places.withoutFirst().empty()) {
            continue;
        }
        for (const House cover : housesOf(places.first()) - base) {
            const CellSet zone = cover.cells() - base.cells();
            if (cover.cells().containsAll(places) && zone.intersects(position.cellsWith(digit))) {
                found.add({.technique = technique,
                           .digits = {digit},
                           .cells = places,
                           .zone = zone,
                           .houses = {base},
                           .strikes = {digit, zone & position.cellsWith(digit)}});
            }
        }
    }
}

} // namespace

void findPointing(const Position& position, StepCollector& found)
{
    for (int box = 0; box < 9 && !found.enough(); ++box) {
        findLockedIn(House::box(box), Technique::Pointing, position, found);
    }
}

void findClaiming(const Position& position, StepCollector& found)
{
    for (int line = 0; line < House::box(0).index() && !found.enough(); ++line) {
        findLockedIn(House::fromIndex(line), Technique::Claiming, position, found);
    }
}

} // namespace wings::techniques
