#include "picture/vision/lattice.h"

#include "picture/vision/patch.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace wings::vision {

namespace {

float noiseOf(const cv::Mat_<float>& slope)
{
    std::vector<float> slopes;
    for (int y = slope.rows / 4; y < slope.rows * 3 / 4; y += 5) {
        for (int x = slope.cols / 4; x < slope.cols * 3 / 4; x += 3) {
            slopes.push_back(std::abs(slope(y, x)));
        }
    }
    return 3 * quantile(slopes, 0.3);
}

} // namespace

std::optional<Quad> squaredUp(const Quad& corners)
{
    const auto& [a, b, c, d] = corners;
    const Quad square =
        quadOf({cv::Point2f(a.x + d.x, a.y + b.y) / 2, cv::Point2f(b.x + c.x, c.y + d.y) / 2});
    const double reach = meanSide(corners) / 16;
    const auto isNear = [&](cv::Point2f one, cv::Point2f other) {
        return cv::norm(one - other) < reach;
    };
    return std::ranges::equal(corners, square, isNear) ? std::optional(square) : std::nullopt;
}

View::View(const cv::Mat& grey, const Lattice& lattice, int cellPixels, cv::Size2f margin,
           cv::BorderTypes beyondPicture)
    : grid(cv::Size(margin * static_cast<float>(cellPixels)), lattice.cells * cellPixels)
{
    toPicture = homography(quadOf(grid), lattice.corners);
    // A warp only samples, and would miss a thin line between two samples.
    const float cell = 2 * meanSide(lattice.corners) /
                       static_cast<float>(lattice.cells.width + lattice.cells.height);
    const int span = cvRound(cell / static_cast<float>(cellPixels) + 0.2F);
    cv::Mat source;
    if (span > 1) {
        cv::blur(grey, source, cv::Size(span | 1, span | 1));
    }
    cv::warpPerspective(span > 1 ? source : grey, pixels, toPicture,
                        grid.size() + cv::Size(grid.tl()) * 2,
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, beyondPicture, 128);
    pixels.convertTo(pixels, CV_32F);
}

cv::Mat uprightEdges(const cv::Mat& view, int cellPixels)
{
    cv::Mat_<float> slope;
    cv::filter2D(view, slope, CV_32F, cv::Matx<float, 1, 5>(-0.25, -0.5, 0, 0.5, 0.25));
    float noise = 0.6F;
    // Smoothing along the lines brings them out of a photo's grain. On a screen it would only run
    // a column of marks together.
    if (noiseOf(slope) > noise) {
        cv::blur(slope, slope, {1, cellPixels / 6 | 1});
        noise = std::clamp(noiseOf(slope), 1.0F, 6.0F);
    }
    // Rising and falling edges are kept apart, so that the curves of a digit do not join up.
    const cv::Mat stick = cv::Mat::ones(cellPixels * 8 / 15 | 1, 1, CV_8U);
    cv::Mat rising;
    cv::Mat falling;
    cv::morphologyEx(slope > noise, rising, cv::MORPH_OPEN, stick);
    cv::morphologyEx(slope < -noise, falling, cv::MORPH_OPEN, stick);
    cv::Mat edges;
    cv::log(cv::abs(slope) / noise + 1, edges);
    edges.setTo(0, ~(rising | falling));
    return edges;
}

} // namespace wings::vision
