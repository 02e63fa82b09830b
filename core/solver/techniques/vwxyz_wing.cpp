#include "techniques/bent_set.h"
#include "techniques/techniques.h"

//   vwx  -z  vwxy | vxy  xyz  .      Five cells hold five digits, and only z could be used twice.
//    .   wz   .   |  .   -z   .      Four digits cannot fill five cells, so one of them is z.

namespace wings::techniques {
namespace {

constexpr BentSetKind vwxyzWing{Technique::VwxyzWing, 5, 1};

} // namespace

void findVwxyzWings(const Position& position, StepCollector& found)
{
    findBentSets(vwxyzWing, position, found);
}

void recogniseVwxyzWing(const Position& position, CellSet cells, StepCollector& found)
{
    recogniseBentSet(vwxyzWing, position, cells, found);
}

} // namespace wings::techniques
