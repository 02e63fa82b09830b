#pragma once

#include "picture/reading/sighting.h"
#include "picture/vision/network.h"

namespace wings::vision {

/// The kind of puzzle that a 9×9 grid shows, unless it is a classic one. `square` is the grid,
/// straightened, and `answers` are for its cells.
std::optional<PictureFault> variantOf(const cv::Mat& square, std::span<const Answer> answers);

} // namespace wings::vision
