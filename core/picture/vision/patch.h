#pragma once

#include <array>
#include <cstddef>
#include <opencv2/core.hpp>
#include <span>
#include <vector>

#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

namespace wings::vision {

/// Four corners, clockwise from the top left. A pixel's centre has whole coordinates.
using Quad = std::array<cv::Point2f, 4>;

/// The network sees each cell as a square of this many pixels, with a margin all round.
inline constexpr int patchSide = 48;
inline constexpr int patchMargin = 2;

Quad quadOf(const cv::Rect2f& rect);
float meanSide(const Quad& quad);
Quad mapped(const Quad& quad, const cv::Matx33d& homography);
cv::Matx33d homography(const Quad& from, const Quad& to);

/// The `cells` of an RGB picture, each warped square.
std::vector<cv::Mat> cutCells(const cv::Mat& picture, std::span<const Quad> cells);
/// Maps the picture to the patch that cutCells() makes of `cell`.
cv::Matx33d toPatch(const Quad& cell);

/// What the network takes, for the cells of one grid. Each has two float channels, which are 0 on
/// the cell's background and about 1 on its ink: the difference in lightness, and in colour. So
/// light and dark themes, highlights and shadows all come to look alike.
std::vector<cv::Mat> inkOf(std::span<const cv::Mat> patches);

/// The value that `share` of the values lie below.
float quantile(std::vector<float> values, double share);
float median(std::vector<float> values);

} // namespace wings::vision
