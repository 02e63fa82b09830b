#pragma once

#include "picture/reading/sighting.h"
#include "picture/vision/mesh.h"

namespace wings::vision {

/// Reads the cells that were `found` in an RGB picture, whichever way up they are. It fills in the
/// sighting's cells and straightened picture, or its fault for a variant.
void readCells(const cv::Mat& picture, const Mesh& found, Sighting& sighting);

} // namespace wings::vision
