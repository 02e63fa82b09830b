#include "picture/vision/finder.h"

#include "picture/vision/proposals.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

namespace wings::vision {
namespace {

constexpr int surveyCell = 28;

/// The stretch of a sequence with the greatest sum.
struct Run {
    cv::Range range{0, 0};
    float sum = 0;
};

Run bestRun(const std::vector<float>& gains)
{
    Run best;
    Run current;
    for (int index = 0; index < std::ssize(gains); ++index) {
        if (current.sum <= 0) {
            current = {{index, index}};
        }
        current.range.end = index + 1;
        current.sum += gains[index];
        best = current.sum > best.sum ? current : best;
    }
    return best;
}

/// Evenly spaced upright lines, right across a view.
struct Comb {
    float first = 0;
    float pitch = 1;
    /// Those of them that are really there.
    Run seen;

    float at(int line) const { return first + pitch * static_cast<float>(line); }
    int cellsIn(int length) const
    {
        return cvFloor((static_cast<float>(length - 1) - first) / pitch);
    }
};

/// 1 on every upright edge, so that a faint line counts as much as a bold one.
cv::Mat anyEdges(const cv::Mat& view)
{
    cv::Mat edges;
    cv::threshold(uprightEdges(view, surveyCell), edges, 0, 1, cv::THRESH_BINARY);
    return edges;
}

cv::Mat widened(const cv::Mat& edges, int pixels)
{
    cv::Mat wide;
    cv::dilate(edges, wide, cv::Mat::ones(1, pixels, CV_8U));
    return wide;
}

/// The comb that best fits the edges, at a pitch within a factor of `slack` of the view's.
Comb fitComb(const cv::Mat& edges, float slack)
{
    cv::Mat_<float> profile;
    cv::reduce(widened(edges, 3), profile, 0, cv::REDUCE_AVG);
    cv::GaussianBlur(profile, profile, {7, 1}, 1.2);
    const auto level = [&](float x) { return profile(std::clamp(cvRound(x), 0, edges.cols - 1)); };
    Comb best;
    std::vector<float> gains;
    for (int step = 0; step < cvRound(2 * std::log(slack) / 0.006F); ++step) {
        const float pitch = surveyCell / slack * std::exp(0.006F * static_cast<float>(step));
        for (int first = 0; first < cvCeil(pitch); ++first) {
            Comb comb{static_cast<float>(first), pitch};
            gains.clear();
            for (int line = 0; line <= comb.cellsIn(edges.cols); ++line) {
                const float x = comb.at(line);
                const float between = level(x - pitch / 2) + level(x + pitch / 2) +
                                      level(x - pitch / 3) + level(x + pitch / 3);
                gains.push_back(level(x) - between / 4 - 0.25F);
            }
            comb.seen = bestRun(gains);
            best = comb.seen.sum > best.seen.sum ? comb : best;
        }
    }
    return best;
}

/// How much of each of the `lines` can be seen in each of the `rows` that cross it.
cv::Mat_<float> segmentsOf(const cv::Mat& edges, const Comb& lines, const Comb& crossing)
{
    const cv::Mat wide = widened(edges, cvRound(lines.pitch / 4) | 1);
    cv::Mat_<float> seen(crossing.cellsIn(edges.rows), lines.cellsIn(edges.cols) + 1);
    for (int row = 0; row < seen.rows; ++row) {
        const cv::Mat band =
            wide.rowRange(cvRound(crossing.at(row)), cvRound(crossing.at(row + 1)));
        for (int line = 0; line < seen.cols; ++line) {
            seen(row, line) = static_cast<float>(cv::mean(band.col(cvRound(lines.at(line))))[0]);
        }
    }
    return seen;
}

/// A row belongs to the grid if the upright lines run through it. That holds where the grid has no
/// frame, and is not misled by a stray line beside it.
cv::Range rowsCrossed(const cv::Mat_<float>& segments, const Comb& lines)
{
    cv::Mat_<float> means;
    cv::reduce(segments.colRange(lines.seen.range.start + 1, lines.seen.range.end - 1), means, 1,
               cv::REDUCE_AVG);
    means -= 0.5 * *std::ranges::max_element(means);
    return bestRun(means).range;
}

float innerSupport(const cv::Mat_<float>& upright, const cv::Mat_<float>& level,
                   const cv::Rect& range)
{
    // Every other line is judged apart, since a lattice of half the pitch has the rest right.
    std::array<cv::Mat, 4> alternate;
    for (int line = 1; line < range.width; ++line) {
        alternate[line % 2].push_back(upright.col(range.x + line).rowRange(range.y, range.br().y));
    }
    for (int line = 1; line < range.height; ++line) {
        alternate[2 + line % 2].push_back(
            level.col(range.y + line).rowRange(range.x, range.br().x));
    }
    float support = 1;
    for (const cv::Mat& segments : alternate) {
        support = std::min(support, static_cast<float>(cv::mean(segments)[0]));
    }
    return support;
}

/// Where nine cells start within `cells`, judging by which lines are bold and how well all show.
int startOfNine(const cv::Mat& band, const Comb& lines, const cv::Range& cells)
{
    cv::Mat slope;
    cv::GaussianBlur(band, slope, {}, 1.5);
    cv::Sobel(slope, slope, CV_32F, 1, 0);
    cv::Mat_<float> boldness;
    cv::reduce(cv::abs(slope), boldness, 0, cv::REDUCE_AVG);
    cv::blur(boldness, boldness, {9, 1});
    int best = cells.start;
    float bestScore = 0;
    for (int start = cells.start; start + 9 <= cells.end; ++start) {
        float score = 0;
        for (const int line : {0, 3, 6, 9}) {
            score += boldness(cvRound(lines.at(start + line))) * (line % 9 == 0 ? 0.3F : 1);
        }
        if (score > bestScore) {
            best = start;
            bestScore = score;
        }
    }
    return best;
}

/// A row of buttons, or a table next to the grid, may happen to carry its lines on.
bool isNineAndMore(cv::Size cells)
{
    const auto [shorter, longer] = std::minmax({cells.width, cells.height});
    return shorter == 9 || (shorter == 10 && longer > 10);
}

/// Fits lines to the edges in and round `guess`, and sees how far they go.
std::optional<Lattice> survey(const cv::Mat& grey, const Lattice& guess, float slack)
{
    const auto margin = [](int cells) {
        return std::clamp(10.5F - static_cast<float>(cells), 2.5F, 5.5F);
    };
    const View view(grey, guess, surveyCell,
                    {margin(guess.cells.width), margin(guess.cells.height)}, cv::BORDER_CONSTANT);
    const cv::Mat turned = view.pixels.t();
    const cv::Mat upright = anyEdges(view.pixels);
    const cv::Mat level = anyEdges(turned);
    const Comb columns = fitComb(upright.rowRange(view.grid.y, view.grid.br().y), slack);
    const Comb rows = fitComb(level.rowRange(view.grid.x, view.grid.br().x), slack);
    if (columns.seen.range.size() < 3 || rows.seen.range.size() < 3) {
        return std::nullopt;
    }
    const cv::Mat_<float> uprightSegments = segmentsOf(upright, columns, rows);
    const cv::Mat_<float> levelSegments = segmentsOf(level, rows, columns);
    const cv::Range down = rowsCrossed(uprightSegments, columns);
    const cv::Range across = rowsCrossed(levelSegments, rows);
    cv::Rect range(across.start, down.start, across.size(), down.size());
    if (std::min(range.width, range.height) < 4 || std::max(range.width, range.height) > 30) {
        return std::nullopt;
    }
    const auto inView = [&] {
        return cv::Rect2f(cv::Point2f{columns.at(range.x), rows.at(range.y)},
                          cv::Point2f{columns.at(range.br().x), rows.at(range.br().y)});
    };
    const bool isLastLook = slack < 1.5F;
    if (isLastLook && isNineAndMore(range.size())) {
        const cv::Rect area = cv::Rect(inView()) & cv::Rect({}, view.pixels.size());
        range = {startOfNine(view.pixels.rowRange(area.y, area.br().y), columns, across),
                 startOfNine(turned.rowRange(area.x, area.br().x), rows, down), 9, 9};
    }
    return Lattice{range.size(), mapped(quadOf(inView()), view.toPicture),
                   innerSupport(uprightSegments, levelSegments, range)};
}

/// Whether it is a shape that a grid within the picture could have.
bool isSane(const Lattice& lattice, cv::Size picture)
{
    const auto isNear = [&](cv::Point2f corner) {
        return cv::Rect2f(cv::Rect(-cv::Point(picture), picture * 3)).contains(corner);
    };
    const Quad& quad = lattice.corners;
    if (!std::ranges::all_of(quad, isNear) || !cv::isContourConvex(quad)) {
        return false;
    }
    const double width =
        (cv::norm(quad[1] - quad[0]) + cv::norm(quad[2] - quad[3])) / 2 / lattice.cells.width;
    const double height =
        (cv::norm(quad[3] - quad[0]) + cv::norm(quad[2] - quad[1])) / 2 / lattice.cells.height;
    return std::min(width, height) > std::max(7.0, 0.5 * std::max(width, height));
}

/// Surveys again and again, until the lattice stops growing.
std::optional<Lattice> settle(const cv::Mat& grey, Lattice lattice)
{
    for (int look = 0; look < 5 && isSane(lattice, grey.size()); ++look) {
        const std::optional<Lattice> better = survey(grey, lattice, look == 0 ? 2.3F : 1.1F);
        if (!better) {
            break;
        }
        if (look > 0 && better->cells == lattice.cells) {
            return better;
        }
        lattice = *better;
    }
    return std::nullopt;
}

/// The share of `lattice` that lies within `other`.
double overlap(const Lattice& lattice, const Lattice& other)
{
    std::vector<cv::Point2f> common;
    return cv::intersectConvexConvex(lattice.corners, other.corners, common) /
           cv::contourArea(lattice.corners);
}

} // namespace

std::vector<Lattice> findGrids(const cv::Mat& grey)
{
    const auto merit = [](const Lattice& grid) {
        // The boxes of a large grid make a lattice too, of fewer cells.
        return grid.support +
               (grid.cells.width == 9 ? 1 : 0.02F * static_cast<float>(grid.cells.width));
    };
    std::vector<Lattice> found;
    for (const Lattice& guess : proposeLattices(grey)) {
        // The more fits there are, the less a further guess is likely to improve on them.
        const auto settlesIt = [&](const Lattice& grid) {
            return merit(grid) > 1.95F - 0.05F * static_cast<float>(found.size()) &&
                   (overlap(guess, grid) > 0.4 || overlap(grid, guess) > 0.4);
        };
        if (!isSane(guess, grey.size()) || std::ranges::any_of(found, settlesIt)) {
            continue;
        }
        const std::optional<Lattice> grid = settle(grey, guess);
        if (grid && grid->cells.width == grid->cells.height &&
            grid->support > (grid->cells.width == 9 ? 0.45F : 0.7F)) {
            found.push_back(*grid);
        }
    }
    std::ranges::stable_sort(found, std::greater(), merit);
    std::vector<Lattice> grids;
    for (const Lattice& grid : found) {
        if (std::ranges::none_of(
                grids, [&](const Lattice& better) { return overlap(grid, better) > 0.3; })) {
            grids.push_back(grid);
        }
    }
    std::ranges::stable_sort(grids, std::greater(),
                             [](const Lattice& grid) { return meanSide(grid.corners); });
    return grids;
}

} // namespace wings::vision
