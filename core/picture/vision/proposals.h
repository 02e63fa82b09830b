#pragma once

#include "picture/vision/lattice.h"

namespace wings::vision {

/// Places where a grid may be, the likeliest first. Each has about the right slant, but may have
/// too few or too many cells.
std::vector<Lattice> proposeLattices(const cv::Mat& grey);

} // namespace wings::vision
