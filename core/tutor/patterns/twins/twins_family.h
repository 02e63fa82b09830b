#pragma once

#include "tutor/patterns/family.h"

//   wz ------ w      The wings are twins: the same pair, out of each other's sight. Every place for
//             ‖      w in some house sees one of them, so one of them loses w and is z.
//       wz -- w      A figure has those places, the link, as its pivot.
namespace wings::twins_family {

std::unique_ptr<Pattern> makePattern(const WingRow& row);

std::vector<Rule> rulesOf(Technique technique);
std::vector<Figure> fakesOf(Technique technique, const Position& position, Verdict broken);

inline bool isGrouped(Technique technique)
{
    return columnsOf<TwinsColumns>(technique).mostPlaces > 2;
}

/// The figure of twins and a link on `digit`, which it shows.
Figure linkedFigure(Technique technique, CellSet wings, CellSet places, Digit digit);
/// The digit of the wings, and the house, for which the pivot comes nearest to being all the
/// places.
std::optional<HouseSplit> bestLink(const Position& position, const Figure& figure);
/// The places that see neither wing.
CellSet blindPlaces(CellSet places, CellSet wings);
/// The wings that no place of the link sees.
CellSet unseenWings(const Figure& figure);

} // namespace wings::twins_family
