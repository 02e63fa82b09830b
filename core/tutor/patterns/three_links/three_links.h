#pragma once

#include "techniques/three_links.h"
#include "tutor/patterns/pattern.h"

namespace wings {

/// The M-, S-, L- or H-Wing. They differ only in which of their links lie in cells.
const Pattern& threeLinkPattern(Technique technique);

namespace three_links {

using techniques::ThreeLinkShape;

std::vector<Rule> rules(Technique technique);
std::vector<Figure> fakes(const Position& position, Technique technique, Judgement fault);

SearchMethod searchMethod(Technique technique);
CellSet startsOf(const Position& position, const Deduction& wing);
Leads leads(const Position& position, Technique technique, const std::vector<Cell>& path);

std::vector<ThreeLinkShape> shapesOf(Technique technique);
/// Whether one of its links is a two-candidate cell.
bool hasCellLink(Technique technique);
Figure figureOf(Technique technique, std::span<const ChainNode> chain);
/// The figure's own chain, or else the one through all its cells that has the fewest faults.
/// Empty if there is none of its technique's shapes.
Chain trace(const Position& position, const Figure& figure);
/// What is wrong with the step to this candidate from the one before.
std::optional<Judgement> faultAt(const Position& position, std::span<const ChainNode> chain,
                                 std::size_t at);
int faultCount(const Position& position, std::span<const ChainNode> chain);
/// Whether some candidate outside the chain clashes with both its ends.
bool seemsToStrike(const Position& position, std::span<const ChainNode> chain);

} // namespace three_links

} // namespace wings
