#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& groupedWWingPattern();

namespace grouped_w_wing {

std::vector<Rule> rules();
std::vector<Figure> fakes(const Position& position, Judgement fault);

} // namespace grouped_w_wing

} // namespace wings
