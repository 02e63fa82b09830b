#pragma once

#include "picture/reading/sighting.h"
#include "picture/vision/lattice.h"
#include "picture/vision/mesh.h"
#include "picture/vision/network.h"

#include <opencv2/core.hpp>

// The stages from a file's bytes to a Sighting, which module.cpp runs in this order:
//
//     decode        bytes to pixels                                   decoding.cpp
//     findGrids     where the grids are, and their sizes              finder.cpp
//       CurledGrid  a page that curls, made flat                      curl.cpp
//     Mesh::fit     where each of one grid's cells really lies        mesh.cpp
//     readCells     each cell through the network                     cells.cpp
//       variantOf   whether the grid is no classic Sudoku             variants.cpp
//       readMarks   the small digits, judged over the whole grid      marks.cpp
namespace wings::vision {

/// A file's pixels as RGB, turned as its tag says and shrunk to a few megapixels. They lie on
/// white, and if much of them is clear, a second time on black. If there are none, `sighting` gets
/// the fault.
std::vector<cv::Mat> decode(const QByteArray& file, Sighting& sighting);

/// `picture`, or a copy that is shrunk to at most this many pixels.
cv::Mat shrunk(const cv::Mat& picture, double mostPixels);
Pixels pixelsOf(const cv::Mat& picture);

/// The square grids of any size in a grey picture, the largest first.
std::vector<Lattice> findGrids(const cv::Mat& grey);

/// Reads the cells that were `found` in an RGB picture, whichever way up they are. It fills in the
/// sighting's cells and straightened picture, or its fault for a variant.
void readCells(const cv::Mat& picture, const Mesh& found, Sighting& sighting);

using MarkOdds = std::array<float, Digit::count>;

/// The probability of each mark in each cell of a grid. Where the whole grid lays its marks out as
/// a keypad, a mark's place decides its digit, so that it can be read however small it is.
/// `answers` are for the `cells` of `picture`.
std::vector<MarkOdds> readMarks(const cv::Mat& picture, std::span<const Quad> cells,
                                std::span<const Answer> answers);

/// See Sighting.
DigitSet marksInMiddle(std::span<const Answer> answers);

/// Notes which marks stand in the corners and which in the centre, if the grid fills the corners
/// of its cells in order of digit, as apps with two kinds of mark do.
void findCornerMarks(std::span<const Answer> answers, SeenCells& cells);

/// The kind of puzzle that a 9×9 grid shows, unless it is a classic one. `square` is the grid,
/// straightened, and `answers` are for its cells.
std::optional<PictureFault> variantOf(const cv::Mat& square, std::span<const Answer> answers);

} // namespace wings::vision
