#pragma once

#include "tutor/patterns/family.h"

// Some cells hold just as many digits. A digit whose places among them all see each other can be
// used only once; any other is loose. With one loose digit the rest cannot fill the cells, so it is
// in one of them, and strikes. With none, every digit is in one of them: a ring.
//
// A figure with a start and a body has the start as its pivot, and the body as its wings.
namespace wings::set_family {

std::unique_ptr<Pattern> makePattern(const WingRow& row);

std::vector<Rule> rulesOf(Technique technique);
std::vector<Figure> fakesOf(Technique technique, const Position& position, Verdict broken);

/// The two-candidate cells that could be the start for this body.
CellSet startsFor(const Position& position, CellSet body);

} // namespace wings::set_family
