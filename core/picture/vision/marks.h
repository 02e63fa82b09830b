#pragma once

#include "picture/vision/network.h"

namespace wings::vision {

using MarkOdds = std::array<float, Digit::count>;

/// The probability of each mark in each cell of a grid. Where the whole grid lays its marks out as
/// a keypad, a mark's place decides its digit, so that it can be read however small it is.
/// `answers` are for the `cells` of `picture`.
std::vector<MarkOdds> readMarks(const cv::Mat& picture, std::span<const Quad> cells,
                                std::span<const Answer> answers);

} // namespace wings::vision
