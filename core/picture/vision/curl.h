#pragma once

#include "picture/vision/patch.h"

#include <optional>

namespace wings::vision {

/// A 9×9 grid on a page that curls, so that its lines are bowed and unevenly spaced.
class CurledGrid {
public:
    /// Nothing unless the `outline` in a grey picture has four corners and a side that bows.
    static std::optional<CurledGrid> within(const std::vector<cv::Point>& outline,
                                            const cv::Mat& grey);

    /// The grid as it would look on a flat page, with a margin round it.
    cv::Mat flattened(const cv::Mat& grey) const;
    /// Where the grid is in that.
    static Quad flatCorners();
    /// From that to the picture.
    Quad inPicture(const Quad& flat) const;

private:
    /// A smooth curve from 0 to 0, as the heights of one, two, three and four arches.
    using Bow = cv::Vec4d;

    cv::Point2f at(cv::Point2d flat) const;

    /// From a unit square to the corners.
    cv::Matx33d m_perspective;
    /// How far each side strays from that square's: the top, right, bottom and left.
    std::array<Bow, 4> m_sides;
    /// How far the lines stray from their even places, across and down.
    std::array<Bow, 2> m_spacing;
};

} // namespace wings::vision
