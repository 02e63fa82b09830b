#include "picture/vision/patch.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace wings::vision {
namespace {

/// A cell's lightness and colour, less those of its background.
struct Relief {
    cv::Mat lightness;
    cv::Mat colour;
    /// How far its ink stands out, in grey levels.
    float contrast = 0;
};

/// Every other pixel, clear of the lines.
std::vector<float> innerPixels(const cv::Mat_<float>& plane)
{
    constexpr int inset = patchMargin + 4;
    std::vector<float> pixels;
    for (int y = inset; y < patchSide - inset; ++y) {
        for (int x = inset + y % 2; x < patchSide - inset; x += 2) {
            pixels.push_back(plane(y, x));
        }
    }
    return pixels;
}

Relief reliefOf(const cv::Mat& patch)
{
    cv::Mat converted;
    cv::cvtColor(patch, converted, cv::COLOR_RGB2YCrCb);
    converted.convertTo(converted, CV_32F);
    std::array<cv::Mat, 3> planes;
    cv::split(converted, planes.data());
    for (cv::Mat& plane : planes) {
        plane -= median(innerPixels(plane));
    }
    const std::vector<float> inner = innerPixels(planes[0]);
    const float darkest = -quantile(inner, 0.008);
    const float lightest = quantile(inner, 0.992);
    Relief relief{.lightness = planes[0] * (darkest >= lightest ? -1 : 1)};
    cv::magnitude(planes[1], planes[2], relief.colour);
    relief.contrast =
        std::max({darkest, lightest, quantile(innerPixels(relief.colour), 0.992) / 2});
    return relief;
}

} // namespace

Quad quadOf(const cv::Rect2f& rect)
{
    return {rect.tl(), {rect.br().x, rect.y}, rect.br(), {rect.x, rect.br().y}};
}

float meanSide(const Quad& quad)
{
    return static_cast<float>(cv::arcLength(quad, true) / 4);
}

Quad mapped(const Quad& quad, const cv::Matx33d& homography)
{
    Quad result;
    cv::perspectiveTransform(quad, result, homography);
    return result;
}

cv::Matx33d homography(const Quad& from, const Quad& to)
{
    return cv::getPerspectiveTransform(from.data(), to.data());
}

cv::Matx33d toPatch(const Quad& cell)
{
    constexpr float start = patchMargin - 0.5F;
    constexpr float side = patchSide - 2 * patchMargin;
    return homography(cell, quadOf({start, start, side, side}));
}

std::vector<cv::Mat> cutCells(const cv::Mat& picture, std::span<const Quad> cells)
{
    assert(picture.type() == CV_8UC3 && !cells.empty());
    // A warp only samples, and would lose the thin strokes of a large cell. Shrinking averages.
    const double scale = std::min(1.0, 1.15 * patchSide / meanSide(cells[cells.size() / 2]));
    std::vector<cv::Point2f> corners;
    for (const Quad& cell : cells) {
        corners.insert(corners.end(), cell.begin(), cell.end());
    }
    const cv::Point margin(cvCeil(8 / scale), cvCeil(8 / scale));
    const cv::Rect bounds = cv::boundingRect(corners);
    const cv::Rect area =
        cv::Rect(bounds.tl() - margin, bounds.br() + margin) & cv::Rect({}, picture.size());
    cv::Mat source;
    cv::resize(picture(area), source, {}, scale, scale, cv::INTER_AREA);
    const cv::Point2d shift =
        (cv::Point2d(0.5, 0.5) - cv::Point2d(area.tl())) * scale - cv::Point2d(0.5, 0.5);
    const cv::Matx33d shrink(scale, 0, shift.x, 0, scale, shift.y, 0, 0, 1);
    std::vector<cv::Mat> patches;
    for (const Quad& cell : cells) {
        cv::warpPerspective(source, patches.emplace_back(), toPatch(mapped(cell, shrink)),
                            {patchSide, patchSide}, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    }
    return patches;
}

std::vector<cv::Mat> inkOf(std::span<const cv::Mat> patches)
{
    std::vector<Relief> reliefs;
    std::vector<float> contrasts;
    for (const cv::Mat& patch : patches) {
        contrasts.push_back(reliefs.emplace_back(reliefOf(patch)).contrast);
    }
    // An empty cell is not magnified until its noise, or the back of the page, looks like ink.
    const float least = std::max(12.0F, 0.4F * quantile(contrasts, 0.85));
    std::vector<cv::Mat> inks;
    for (const Relief& relief : reliefs) {
        cv::Mat ink;
        cv::merge(std::vector{relief.lightness, relief.colour}, ink);
        ink *= 1 / std::max(relief.contrast, least);
        cv::Mat flat = ink.reshape(1);
        cv::min(flat, 1.5, flat);
        cv::max(flat, -1.5, flat);
        inks.push_back(ink);
    }
    return inks;
}

float quantile(std::vector<float> values, double share)
{
    assert(!values.empty() && share >= 0 && share < 1);
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, place);
    return *place;
}

float median(std::vector<float> values)
{
    return quantile(std::move(values), 0.5);
}

} // namespace wings::vision
