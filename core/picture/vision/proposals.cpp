#include "picture/vision/proposals.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

namespace wings::vision {
namespace {

using Contour = std::vector<cv::Point>;

/// A four-sided outline, which may be a cell, a box or a whole grid.
struct Tile {
    Quad corners;
    cv::Point2f centre;
    cv::Point2f across;
    cv::Point2f down;
    /// Its column and row, once it has joined a group.
    std::optional<cv::Point> place;
};

std::optional<Tile> tileOf(const Contour& contour)
{
    Contour hull;
    cv::convexHull(contour, hull);
    Contour corners;
    cv::approxPolyDP(hull, corners, 0.04 * cv::arcLength(hull, true), true);
    if (corners.size() != 4) {
        return std::nullopt;
    }
    Tile tile;
    std::ranges::copy(corners, tile.corners.begin());
    // Rounded corners would turn the four points a little, which the box round them is not.
    const cv::RotatedRect box = cv::minAreaRect(hull);
    if (cv::contourArea(hull) > 0.9 * box.size.area() && box.size.width < 150) {
        box.points(tile.corners.data());
    }
    Quad& quad = tile.corners;
    std::ranges::rotate(quad, std::ranges::min_element(quad, {}, [](cv::Point2f corner) {
                            return corner.x + corner.y;
                        }));
    tile.centre = (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
    tile.across = (quad[1] - quad[0] + quad[2] - quad[3]) / 2;
    tile.down = (quad[3] - quad[0] + quad[2] - quad[1]) / 2;
    const double aspect = cv::norm(tile.across) / cv::norm(tile.down);
    return aspect > 0.55 && aspect < 1.8 ? std::optional(tile) : std::nullopt;
}

/// The step in columns and rows to `other`, if that is a like tile next to `tile`.
std::optional<cv::Point> stepTo(const Tile& tile, const Tile& other)
{
    const double area = tile.across.cross(tile.down);
    const double ratio = other.across.cross(other.down) / area;
    const cv::Point2f way = other.centre - tile.centre;
    const cv::Point2d step(way.cross(tile.down) / area, tile.across.cross(way) / area);
    const auto [aside, along] = std::minmax({std::abs(step.x), std::abs(step.y)});
    if (ratio < 0.65 || ratio > 1.55 || aside > 0.2 || along < 0.9 || along > 1.65) {
        return std::nullopt;
    }
    return cv::Point(step / along);
}

std::vector<const Tile*> groupFrom(Tile& seed, std::vector<Tile>& tiles)
{
    seed.place = cv::Point();
    std::vector<const Tile*> group{&seed};
    for (std::size_t next = 0; next < group.size(); ++next) {
        const Tile& tile = *group[next];
        for (Tile& other : tiles) {
            if (const auto step = other.place ? std::nullopt : stepTo(tile, other)) {
                other.place = *tile.place + *step;
                // At a slant of 45°, neighbours may differ on which way is across.
                while (other.across.dot(tile.across) < std::abs(other.down.dot(tile.across))) {
                    other.across = std::exchange(other.down, -other.across);
                }
                group.push_back(&other);
            }
        }
    }
    return group;
}

/// The perspective that best takes each tile's place to its centre, by least squares.
std::optional<Lattice> latticeThrough(const std::vector<const Tile*>& group)
{
    Contour places;
    cv::Mat terms;
    cv::Mat targets;
    for (const Tile* tile : group) {
        places.push_back(*tile->place);
        const cv::Point2d from = cv::Point2d(*tile->place) + cv::Point2d(0.5, 0.5);
        const cv::Point2d to = tile->centre;
        terms.push_back(cv::Mat(
            cv::Matx<double, 2, 8>(from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x, //
                                   0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y)));
        targets.push_back(cv::Mat(to));
    }
    const cv::Rect range = cv::boundingRect(places);
    cv::Mat solution;
    if (group.size() < 6 || std::min(range.width, range.height) < 3 ||
        std::max(range.width, range.height) > 30 ||
        !cv::solve(terms, targets, solution, cv::DECOMP_SVD)) {
        return std::nullopt;
    }
    solution.push_back(1.0);
    return Lattice{range.size(), mapped(quadOf(range), cv::Matx33d(solution.ptr<double>()))};
}

/// The outlines of whatever is darker than its surroundings, and of the holes in it.
std::vector<Contour> outlinesIn(const cv::Mat& grey)
{
    cv::Mat mask;
    cv::adaptiveThreshold(grey, mask, 255, cv::ADAPTIVE_THRESH_MEAN_C, cv::THRESH_BINARY_INV,
                          std::max(11, std::min(grey.cols, grey.rows) / 45 | 1), 2);
    std::vector<Contour> contours;
    cv::findContours(mask, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    return contours;
}

void addGroups(std::vector<Lattice>& groups, std::vector<Tile>& tiles)
{
    for (Tile& seed : tiles) {
        if (const auto group = seed.place ? std::nullopt : latticeThrough(groupFrom(seed, tiles))) {
            // Where the thin lines are too faint, the tiles are the boxes.
            if (group->cells == cv::Size(3, 3)) {
                groups.push_back({{9, 9}, group->corners});
            }
            groups.push_back(*group);
        }
    }
}

} // namespace

std::vector<Lattice> proposeLattices(const cv::Mat& grey)
{
    constexpr int smallestCell = 10;
    constexpr std::size_t mostTiles = 3000;
    const cv::Size nine(9, 9);
    std::vector<Lattice> groups;
    std::vector<Lattice> frames;
    cv::Mat smooth;
    cv::GaussianBlur(grey, smooth, {5, 5}, 1);
    for (const cv::Mat& shade : {smooth, cv::Mat(~smooth)}) {
        std::vector<Tile> tiles;
        for (const Contour& contour : outlinesIn(shade)) {
            const cv::Rect bounds = cv::boundingRect(contour);
            const auto [shorter, longer] = std::minmax({bounds.width, bounds.height});
            if (shorter < smallestCell || longer > 2 * shorter) {
                continue;
            }
            const std::optional<Tile> tile = tileOf(contour);
            if (shorter > 12 * smallestCell) {
                frames.push_back({nine, tile ? tile->corners : quadOf(bounds)});
            }
            if (tile && tiles.size() < mostTiles) {
                tiles.push_back(*tile);
            }
        }
        addGroups(groups, tiles);
    }
    const auto keepLargest = [](std::vector<Lattice>& lattices, std::size_t most) {
        std::ranges::stable_sort(lattices, std::greater(),
                                 [](const Lattice& lattice) { return meanSide(lattice.corners); });
        lattices.resize(std::min(lattices.size(), most));
    };
    keepLargest(groups, 16);
    keepLargest(frames, 8);
    groups.insert(groups.end(), frames.begin(), frames.end());

    // In a screenshot, any slant is an error of the guess.
    std::vector<Lattice> proposals;
    for (const Lattice& guess : groups) {
        const std::optional<Quad> square = squaredUp(guess.corners);
        if (square) {
            proposals.push_back({guess.cells, *square});
        }
        if (!square || cv::norm(*square, guess.corners, cv::NORM_INF) > 1) {
            proposals.push_back(guess);
        }
    }

    // A grid with no frame may fill the picture's width, at its top, middle or bottom.
    const int side = std::min(grey.cols, grey.rows);
    for (const double along : {0.5, 0.2, 0.8}) {
        const cv::Point start(cv::Point2d(grey.cols - side, grey.rows - side) * along);
        proposals.push_back({nine, quadOf(cv::Rect(start, cv::Size(side, side)))});
    }
    return proposals;
}

} // namespace wings::vision
