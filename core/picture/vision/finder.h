#pragma once

#include "picture/vision/lattice.h"

namespace wings::vision {

/// The square grids of any size in a grey picture, the largest first.
std::vector<Lattice> findGrids(const cv::Mat& grey);

} // namespace wings::vision
