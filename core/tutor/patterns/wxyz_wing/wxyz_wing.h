#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& wxyzWingPattern();

namespace wxyz_wing {

std::vector<Rule> rules();
std::vector<Figure> fakes(const Position& position, Judgement fault);

/// The digits whose places among the cells do not all see each other.
DigitSet looseDigits(const Position& position, CellSet cells);

// The rules that hold for any number of cells.

Verdict testDigitCount(Scene scene, const Figure& figure);
Verdict testAllNeeded(Scene scene, const Figure& figure);
Verdict testLooseDigits(Scene scene, const Figure& figure);
/// Adds a stage that fills the cells without the digit that the learner may be counting on.
Verdict withFilling(Verdict verdict, const Position& position, const Figure& figure);

} // namespace wxyz_wing

} // namespace wings
