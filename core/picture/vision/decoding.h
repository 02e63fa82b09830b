#pragma once

#include "picture/reading/sighting.h"

#include <opencv2/core.hpp>

namespace wings::vision {

/// A file's pixels as RGB, turned as its tag says and shrunk to a few megapixels. If there are
/// none, `sighting` gets the fault.
cv::Mat decode(const QByteArray& file, Sighting& sighting);

/// `picture`, or a copy that is shrunk to at most this many pixels.
cv::Mat shrunk(const cv::Mat& picture, double mostPixels);
Pixels pixelsOf(const cv::Mat& picture);

} // namespace wings::vision
