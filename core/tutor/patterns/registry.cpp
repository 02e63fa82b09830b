#include "techniques/catalogue.h"
#include "tutor/patterns/chain/chain.h"
#include "tutor/patterns/three_cells/three_cell_wing.h"
#include "tutor/patterns/w_wing/w_wing.h"
#include "tutor/patterns/wxyz_wing/wxyz_wing.h"
#include "tutor/patterns/xy_chain/xy_chain.h"

#include <algorithm>
#include <stdexcept>

namespace wings {

std::span<const Pattern* const> patterns()
{
    static const std::array all{&yWingPattern(), &xyzWingPattern(), &wWingPattern(),
                                &wxyzWingPattern(), &xyChainPattern()};
    return all;
}

const Pattern& patternOf(Technique technique)
{
    const auto found = std::ranges::find(patterns(), technique, &Pattern::technique);
    if (found == patterns().end()) {
        throw std::logic_error("no pattern is registered for this technique");
    }
    return **found;
}

const Narrator& narratorOf(Technique technique)
{
    if (tierOf(technique) != Tier::Chain) {
        return patternOf(technique);
    }
    return technique == Technique::Net ? netNarrator() : chainNarrator();
}

} // namespace wings
