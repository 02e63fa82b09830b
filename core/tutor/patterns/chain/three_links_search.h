#pragma once

#include "techniques/three_links.h"
#include "tutor/patterns/pattern.h"

// How a learner searches for a wing of three links. See Pattern for what these give.
namespace wings::three_links {

/// Those of the solver's shapes that are this technique's.
std::vector<techniques::ThreeLinkShape> shapesOf(Technique technique);

SearchMethod searchMethodOf(Technique technique);
CellSet searchStartsOf(const Position& position, const Deduction& wing);
Leads leadsOf(const Position& position, Technique technique, const std::vector<Cell>& path);

} // namespace wings::three_links
