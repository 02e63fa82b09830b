#include "picture/vision/curl.h"

#include "picture/vision/lattice.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

// The lines inside a curled grid bow as its frame does. So the frame's four sides are fitted as
// curves, and blended across the inside (a Coons patch). That straightens the lines, but leaves
// them closer together where the page turns away, which is then fitted too.
namespace wings::vision {
namespace {

constexpr int flatCell = 44;
constexpr int flatMargin = flatCell;
constexpr int flatGrid = 9 * flatCell;
constexpr int outlinePoints = 400;

cv::Vec4d archesAt(double share)
{
    const double angle = std::numbers::pi * share;
    return {std::sin(angle), std::sin(2 * angle), std::sin(3 * angle), std::sin(4 * angle)};
}

/// Points at even distances along an outline, clockwise.
std::vector<cv::Point2f> evenPoints(std::vector<cv::Point> outline)
{
    if (cv::contourArea(outline, true) < 0) {
        std::ranges::reverse(outline);
    }
    const double step = cv::arcLength(outline, true) / outlinePoints;
    std::vector<cv::Point2f> points;
    double ahead = 0;
    for (std::size_t at = 0; at < outline.size(); ++at) {
        const cv::Point2d from = outline[at];
        const cv::Point2d way = cv::Point2d(outline[(at + 1) % outline.size()]) - from;
        const double length = cv::norm(way);
        while (ahead < length) {
            points.emplace_back(from + way * (ahead / length));
            ahead += step;
        }
        ahead -= length;
    }
    points.resize(outlinePoints, points.back());
    return points;
}

/// The four points at which it turns most sharply, clockwise from the top left.
std::optional<std::array<int, 4>> sharpestTurns(const std::vector<cv::Point2f>& points)
{
    constexpr int arm = 8;
    constexpr int shortestSide = outlinePoints / 9;
    const auto wrapped = [](int index) { return (index + outlinePoints) % outlinePoints; };
    std::vector<double> turns;
    for (int at = 0; at < outlinePoints; ++at) {
        const cv::Point2f in = points[at] - points[wrapped(at - arm)];
        const cv::Point2f out = points[wrapped(at + arm)] - points[at];
        turns.push_back(std::atan2(in.cross(out), in.ddot(out)));
    }
    std::array<int, 4> corners{};
    for (int& corner : corners) {
        corner = static_cast<int>(std::ranges::max_element(turns) - turns.begin());
        if (turns[corner] < 0.6) {
            return std::nullopt;
        }
        for (int offset = -shortestSide; offset <= shortestSide; ++offset) {
            turns[wrapped(corner + offset)] = 0;
        }
    }
    std::ranges::sort(corners);
    std::ranges::rotate(corners, std::ranges::min_element(corners, {}, [&](int corner) {
                            return points[corner].x + points[corner].y;
                        }));
    return corners;
}

/// The bow through points that are each a share of the way along, and a distance aside. Nothing if
/// they are too ragged to be a printed line.
std::optional<cv::Vec4d> bowThrough(const std::vector<cv::Point2d>& points)
{
    cv::Mat terms;
    cv::Mat asides;
    for (const cv::Point2d point : points) {
        terms.push_back(cv::Mat(archesAt(point.x).t()));
        asides.push_back(point.y);
    }
    cv::Mat bow;
    cv::solve(terms, asides, bow, cv::DECOMP_SVD);
    const double miss = cv::norm(terms * bow, asides) / std::sqrt(points.size());
    return miss < 0.01 ? std::optional(cv::Vec4d(bow.ptr<double>())) : std::nullopt;
}

/// The spacing that puts the eight upright inner lines on the most edge.
cv::Vec4d spacingOf(const cv::Mat& flat)
{
    cv::Mat view;
    flat.convertTo(view, CV_32F);
    cv::Mat_<float> profile;
    // A faint line counts nearly as much as a bold one.
    const cv::Mat edges = cv::min(uprightEdges(view, flatCell), 1.5);
    cv::reduce(edges.rowRange(flatMargin, flatMargin + flatGrid), profile, 0, cv::REDUCE_AVG);
    cv::GaussianBlur(profile, profile, {17, 1}, 2.5);
    std::array<cv::Vec4d, 9> arches;
    for (int line = 0; line < 9; ++line) {
        arches[line] = archesAt(line / 9.0);
    }
    const auto score = [&](const cv::Vec4d& bow) {
        double sum = -3 * cv::norm(bow);
        for (int line = 1; line < 9; ++line) {
            const int x = cvRound(flatMargin + flatGrid * (line / 9.0 + bow.dot(arches[line])));
            sum += profile(std::clamp(x, 0, profile.cols - 1));
        }
        return sum;
    };
    cv::Vec4d best;
    double bestScore = score(best);
    for (int one = -32; one <= 32; ++one) {
        for (int two = -8; two <= 8; ++two) {
            for (int three = -3; three <= 3; ++three) {
                const cv::Vec4d bow = cv::Vec4d(one, two, three, 0) * 0.005;
                if (const double its = score(bow); its > bestScore) {
                    best = bow;
                    bestScore = its;
                }
            }
        }
    }
    return best;
}

} // namespace

std::optional<CurledGrid> CurledGrid::within(const std::vector<cv::Point>& outline,
                                             const cv::Mat& grey)
{
    const std::vector<cv::Point2f> points = evenPoints(outline);
    const std::optional<std::array<int, 4>> turns = sharpestTurns(points);
    if (!turns) {
        return std::nullopt;
    }
    Quad corners;
    std::ranges::transform(*turns, corners.begin(), [&](int index) { return points[index]; });
    if (!cv::isContourConvex(corners)) {
        return std::nullopt;
    }
    CurledGrid grid;
    const Quad square = quadOf({0, 0, 1, 1});
    grid.m_perspective = homography(square, corners);
    std::vector<cv::Point2f> inSquare;
    cv::perspectiveTransform(points, inSquare, grid.m_perspective.inv());
    for (std::size_t side = 0; side < 4; ++side) {
        std::vector<cv::Point2d> strays;
        for (int at = (*turns)[side]; at != (*turns)[(side + 1) % 4];
             at = (at + 1) % outlinePoints) {
            const cv::Point2d point = inSquare[at];
            strays.push_back(side % 2 == 0 ? cv::Point2d(point.x, point.y - square[side].y)
                                           : cv::Point2d(point.y, point.x - square[side].x));
        }
        const std::optional<Bow> bow = bowThrough(strays);
        if (!bow) {
            return std::nullopt;
        }
        grid.m_sides[side] = *bow;
    }
    if (std::ranges::all_of(grid.m_sides, [](const Bow& bow) { return cv::norm(bow) < 0.015; })) {
        return std::nullopt;
    }
    const cv::Mat flat = grid.flattened(grey);
    grid.m_spacing = {spacingOf(flat), spacingOf(flat.t())};
    return grid;
}

cv::Mat CurledGrid::flattened(const cv::Mat& grey) const
{
    // The surface is so smooth that one place in every few pixels is enough.
    constexpr int step = flatCell / 4;
    constexpr int side = flatGrid + 2 * flatMargin;
    cv::Mat_<cv::Point2f> few(side / step, side / step);
    for (int y = 0; y < few.rows; ++y) {
        for (int x = 0; x < few.cols; ++x) {
            few(y, x) = at({(x + 0.5) * step - 0.5, (y + 0.5) * step - 0.5});
        }
    }
    cv::Mat sources;
    cv::resize(few, sources, {side, side});
    // A remap only samples, and would miss a thin line between two samples.
    const int span = cvRound(meanSide(inPicture(flatCorners())) / flatGrid) | 1;
    cv::Mat flat;
    cv::blur(grey, flat, {span, span});
    cv::remap(flat.clone(), flat, sources, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return flat;
}

Quad CurledGrid::flatCorners()
{
    return quadOf({flatMargin, flatMargin, flatGrid, flatGrid});
}

Quad CurledGrid::inPicture(const Quad& flat) const
{
    Quad quad;
    std::ranges::transform(flat, quad.begin(), [&](cv::Point2f corner) { return at(corner); });
    return quad;
}

cv::Point2f CurledGrid::at(cv::Point2d flat) const
{
    const cv::Point2d even = (flat - cv::Point2d(flatMargin, flatMargin)) / flatGrid;
    const double x = even.x + m_spacing[0].dot(archesAt(even.x));
    const double y = even.y + m_spacing[1].dot(archesAt(even.y));
    const auto& [top, right, bottom, left] = m_sides;
    const cv::Vec3d point =
        m_perspective * cv::Vec3d(x + ((1 - x) * left + x * right).dot(archesAt(y)),
                                  y + ((1 - y) * top + y * bottom).dot(archesAt(x)), 1);
    return cv::Point2d(point[0] / point[2], point[1] / point[2]);
}

} // namespace wings::vision
