#pragma once

#include "proof/chain_node.h"
#include "tutor/scene/scene.h"

#include <span>

namespace wings {

/// A line between the nearest candidates of two nodes.
Link linkBetween(const ChainNode& one, const ChainNode& other, const Prose& caption);

/// Draws nodes in the usual style: a solid line for each either-or, a dashed one for each "not
/// both" between them, and an edge round each group. It supposes nothing, so it has no discs.
void drawChain(Scene& scene, std::span<const ChainNode> nodes);

} // namespace wings
