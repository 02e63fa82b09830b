#include "tutor/patterns/grouped_w_wing/grouped_w_wing.h"
#include "tutor/patterns/w_wing/w_wing.h"

namespace wings::grouped_w_wing {

std::vector<Figure> fakes(const Position& position, Judgement fault)
{
    std::vector<Figure> found;
    for (const auto [a, b, digit] : w_wing::twinsFor(position, fault)) {
        const CellSet wings{a, b};
        for (const House house : allHouses - housesOf(a) - housesOf(b)) {
            const CellSet places = house.cells() & position.cellsWith(digit);
            const CellSet blind = places - peers(a) - peers(b);
            const CellSet shown = fault == Judgement::ThirdPlace ? places - blind : places;
            if (blind.size() == (w_wing::blamesLink(fault) ? 1 : 0) && shown.size() > 2 &&
                places.intersects(peers(a) - peers(b)) && places.intersects(peers(b) - peers(a))) {
                const std::vector<Candidate> drawn = CandidateSet(digit, shown).list();
                found.push_back({Technique::GroupedWWing,
                                 {shown.begin(), shown.end()},
                                 {wings.first(), wings.last()},
                                 {drawn.begin(), drawn.end()}});
            }
        }
    }
    return found;
}

} // namespace wings::grouped_w_wing
