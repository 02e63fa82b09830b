#pragma once

#include "grid/candidate.h"
#include "picture/vision/patch.h"

namespace wings::vision {

/// What the network makes of one cell. All but `height` are probabilities.
struct Answer {
    static constexpr int noValue = 0;
    static constexpr int noDigit = 10;
    static constexpr int anyMark = Digit::count;

    /// Of the digit that stands alone in the middle, between noValue and noDigit. It may be a mark.
    std::array<float, 11> values{};
    /// By quarter turns clockwise.
    std::array<float, 4> turns{};
    float handwritten = 0;
    float caged = 0;
    /// That of its digits, in cells.
    float height = 0;
    /// Maps of where each digit stands as a mark, and then of anyMark.
    std::array<cv::Mat_<float>, Digit::count + 1> marks;

    bool hasValue() const { return values[noValue] + values[noDigit] < 0.5F; }
};

/// Runs the network that app/trainer makes, on the output of inkOf().
std::vector<Answer> classify(std::span<const cv::Mat> inks);

} // namespace wings::vision
