#include "techniques/bent_set.h"
#include "techniques/techniques.h"

//   wxy  wxz  . | . yz .      Four cells hold four digits, and none could be used twice. So each
//    .    .  wx | .  .  .     is used once, and a cell that sees all its places loses it.

namespace wings::techniques {
namespace {

constexpr BentSetKind wxyzRing{Technique::WxyzRing, 4, 0};

} // namespace

void findWxyzRings(const Position& position, StepCollector& found)
{
    findBentSets(wxyzRing, position, found);
}

void recogniseWxyzRing(const Position& position, CellSet cells, StepCollector& found)
{
    recogniseBentSet(wxyzRing, position, cells, found);
}

} // namespace wings::techniques
