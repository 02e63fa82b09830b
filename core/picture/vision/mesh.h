#pragma once

#include "grid/cell.h"
#include "picture/vision/patch.h"

namespace wings::vision {

/// Whether they share a side.
bool areNeighbours(Cell one, Cell other);

/// The cells of a 9×9 grid, each where it really is: a page curls, and an app may leave gaps
/// between its boxes.
struct Mesh {
    std::array<Quad, Cell::count> cells;
    /// Those whose sides do not show.
    CellSet hidden;

    /// Follows the lines of the grid at about these corners.
    static Mesh fit(const cv::Mat& grey, const Quad& corners);

    /// Makes upright a grid whose digits lie turned clockwise by this many quarters.
    Mesh turnedBack(int quarters) const;
    /// The grid of `picture` as a square, with cells of this many pixels.
    cv::Mat straightened(const cv::Mat& picture, int cellPixels) const;
};

} // namespace wings::vision
