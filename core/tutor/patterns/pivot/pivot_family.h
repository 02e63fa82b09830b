#pragma once

#include "tutor/patterns/family.h"

//   xy ---- xz      A pivot sees two wings, and each of its digits but z forces z into one of them.
//   |               So z goes from the cells that see both wings, and the pivot too if it has a z.
//   yz      -z
namespace wings::pivot_family {

std::unique_ptr<Pattern> makePattern(const WingRow& row);

std::vector<Rule> rulesOf(Technique technique);
std::vector<Figure> fakesOf(Technique technique, const Position& position, Verdict broken);

/// The one pivot that is split on, and then the wings that it sees, however many.
Stages pivotOpening(const Argument& argument);

inline int pivotSizeOf(Technique technique)
{
    return columnsOf<PivotColumns>(technique).pivotSize;
}

} // namespace wings::pivot_family
