#include "picture/vision/corner_marks.h"

#include <algorithm>

namespace wings::vision {
namespace {

/// In points of a map of marks: the middle of a cell, and how far from it the outer thirds begin.
constexpr float cellMiddle = 5.5F;
constexpr float outerReach = 2;

/// -1, 0 or 1 for the first, middle or last third of the way across or down a cell.
int thirdOf(int point)
{
    const float offset = static_cast<float>(point) - cellMiddle;
    return static_cast<int>(offset > outerReach) - static_cast<int>(offset < -outerReach);
}

struct PlacedMarks {
    DigitSet outer;
    DigitSet central;
    /// The thirds in which the outer ones stand, in order of digit.
    std::vector<cv::Point> places;
    /// Whether any of those stands where no keypad has it.
    bool defiesKeypad = false;

    /// The first goes to the top left, and the second to the top right unless there are many.
    bool fillCorners() const
    {
        return !places.empty() && places[0] == cv::Point(-1, -1) &&
               (places.size() == 1 || places.size() > 4 || places[1] == cv::Point(1, -1));
    }
};

PlacedMarks placedMarks(const Answer& answer, const SeenCell& seen)
{
    PlacedMarks marks;
    for (const Digit digit : allDigits) {
        if (answer.hasValue() || seen.marks[digit.index()] <= 0.5F) {
            continue;
        }
        const cv::Mat_<float>& map = answer.marks[digit.index()];
        cv::Mat_<float> outer = map.clone();
        const cv::Range middleRows(4, 8);
        outer.rowRange(middleRows) = 0;
        double outerOdds = 0;
        double centralOdds = 0;
        cv::Point top;
        cv::minMaxLoc(outer, nullptr, &outerOdds, nullptr, &top);
        cv::minMaxLoc(map.rowRange(5, 7), nullptr, &centralOdds);
        // A digit may be written in both places.
        if (centralOdds > 0.5 || centralOdds >= outerOdds) {
            marks.central.insert(digit);
        }
        if (outerOdds > 0.5 || outerOdds > centralOdds) {
            const cv::Point place(thirdOf(top.x), thirdOf(top.y));
            marks.outer.insert(digit);
            marks.places.push_back(place);
            marks.defiesKeypad = marks.defiesKeypad || place.x != digit.index() % 3 - 1;
        }
    }
    return marks;
}

} // namespace

void findCornerMarks(std::span<const Answer> answers, SeenCells& cells)
{
    std::vector<PlacedMarks> grid;
    grid.reserve(cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        grid.push_back(placedMarks(answers[index], cells[index]));
    }
    const auto withOuter =
        std::ranges::count_if(grid, [](const PlacedMarks& marks) { return !marks.outer.empty(); });
    if (100 * std::ranges::count_if(grid, &PlacedMarks::fillCorners) < 85 * withOuter ||
        std::ranges::none_of(grid, &PlacedMarks::defiesKeypad)) {
        return;
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index].inCorners = grid[index].outer;
        cells[index].inCentre = grid[index].central;
    }
}

} // namespace wings::vision
