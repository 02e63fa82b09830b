#pragma once

#include "picture/reading/sighting.h"
#include "picture/vision/network.h"

namespace wings::vision {

/// Notes which marks stand in the corners and which in the centre, if the grid fills the corners
/// of its cells in order of digit, as apps with two kinds of mark do.
void findCornerMarks(std::span<const Answer> answers, SeenCells& cells);

} // namespace wings::vision
