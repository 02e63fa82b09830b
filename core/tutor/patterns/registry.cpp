#include "techniques/catalogue.h"
#include "tutor/patterns/chain/chain.h"
#include "tutor/patterns/grouped_w_wing/grouped_w_wing.h"
#include "tutor/patterns/three_cells/three_cell_wing.h"
#include "tutor/patterns/three_links/three_links.h"
#include "tutor/patterns/vwxyz_wing/vwxyz_wing.h"
#include "tutor/patterns/w_wing/w_wing.h"
#include "tutor/patterns/wxyz_ring/wxyz_ring.h"
#include "tutor/patterns/wxyz_wing/wxyz_wing.h"
#include "tutor/patterns/xy_chain/xy_chain.h"

#include <algorithm>
#include <stdexcept>

namespace wings {

std::span<const Pattern* const> patterns()
{
    static const std::array all{
        &yWingPattern(),
        &xyzWingPattern(),
        &wWingPattern(),
        &wxyzWingPattern(),
        &xyChainPattern(),
        &threeLinkPattern(Technique::MWing),
        &threeLinkPattern(Technique::SWing),
        &threeLinkPattern(Technique::LWing),
        &threeLinkPattern(Technique::HWing),
        &groupedWWingPattern(),
        &wxyzRingPattern(),
        &vwxyzWingPattern(),
    };
    return all;
}

std::vector<Topic> topics()
{
    std::vector<Topic> all;
    for (const Pattern* pattern : patterns()) {
        const auto topic = std::ranges::find(all, pattern->topic(),
                                             [](const Topic& each) { return each.wings.front(); });
        if (topic == all.end()) {
            all.push_back({pattern->topicTitle(), {pattern->technique()}});
        } else {
            topic->wings.push_back(pattern->technique());
        }
    }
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
    return technique == Technique::Net ? netNarrator() : chainNarrator(technique);
}

} // namespace wings
