#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/w_wing/w_wing.h"

#include <algorithm>

namespace wings::w_wing {
namespace {

std::optional<Judgement> twinFault(const Position& position, Twins twins)
{
    const DigitSet a = position.candidates(twins.a);
    const DigitSet b = position.candidates(twins.b);
    if (b.hasTwo()) {
        return a == b ? Judgement::Correct : Judgement::NotSamePair;
    }
    return b.size() == 3 && b.containsAll(a) ? std::optional(Judgement::NotBivalue) : std::nullopt;
}

/// What is wrong with the link from `near`, which sees `a`, to `far`.
std::optional<Judgement> linkFault(const Position& position, Twins twins, Cell near, Cell far)
{
    const CellSet reach = peers(twins.a) | peers(twins.b) | twins.a | twins.b;
    bool hasTwoPlaces = false;
    bool thirdEscapes = true;
    for (const House house : housesOf(near) & housesOf(far)) {
        const CellSet others = (house.cells() & position.cellsWith(twins.link)) - near - far;
        hasTwoPlaces = hasTwoPlaces || others.empty();
        // A third place that saw a wing would leave the argument standing.
        thirdEscapes = thirdEscapes && others.hasOne() && !others.intersects(reach);
    }
    if (sees(far, twins.b)) {
        if (hasTwoPlaces) {
            return Judgement::Correct;
        }
        return thirdEscapes ? std::optional(Judgement::ThirdPlace) : std::nullopt;
    }
    return hasTwoPlaces && !reach.contains(far) ? std::optional(Judgement::LinkUnseen)
                                                : std::nullopt;
}

void addLinks(std::vector<Figure>& fakes, const Position& position, Twins twins, Judgement wanted)
{
    const CellSet wings{twins.a, twins.b};
    const CellSet places = position.cellsWith(twins.link) - wings;
    for (const Cell near : (places & peers(twins.a))) {
        for (const Cell far : (places & peers(near))) {
            if (linkFault(position, twins, near, far) == wanted) {
                const auto [first, last] = std::minmax(near, far);
                fakes.push_back({Technique::WWing,
                                 {first, last},
                                 {wings.first(), wings.last()},
                                 {{twins.link, {first}}, {twins.link, {last}}}});
            }
        }
    }
}

} // namespace

bool blamesLink(Judgement fault)
{
    return fault == Judgement::ThirdPlace || fault == Judgement::LinkUnseen;
}

std::vector<Twins> twinsFor(const Position& position, Judgement fault)
{
    const Judgement own = blamesLink(fault) ? Judgement::Correct : fault;
    std::vector<Twins> found;
    for (const Cell a : position.cellsOfSize(2)) {
        for (const Digit link : position.candidates(a)) {
            for (const Cell b : position.cellsWith(link) - peers(a) - a) {
                if (twinFault(position, {a, b, link}) == own &&
                    hasBait(position, {a, b}, {a, b}, position.candidates(a) - link)) {
                    found.push_back({a, b, link});
                }
            }
        }
    }
    return found;
}

std::vector<Figure> fakes(const Position& position, Judgement fault)
{
    std::vector<Figure> found;
    for (const Twins twins : twinsFor(position, fault)) {
        addLinks(found, position, twins, blamesLink(fault) ? fault : Judgement::Correct);
    }
    return found;
}

} // namespace wings::w_wing
