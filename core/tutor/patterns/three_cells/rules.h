#pragma once

#include "tutor/patterns/pattern.h"

namespace wings::three_cells {

// The tests of the Y-Wing's and the XYZ-Wing's rules, as in Rule::test.

/// These three find the cells to be a real wing with another pivot, or of the other kind.
Verdict testPivot(Scene scene, const Figure& figure);
Verdict testNotXyzWing(Scene scene, const Figure& figure);
Verdict testNotYWing(Scene scene, const Figure& figure);

/// The rules that both wings have. `wrongSize` is the reason for the first of them.
std::vector<Rule> rulesAfter(std::vector<Rule> first, const Prose& wrongSize,
                             bool pivotCanBeAWingsTwin);

} // namespace wings::three_cells
