#include "picture/vision/patch.h"
#include "picture/vision/stages.h"

#include <algorithm>
#include <cassert>
#include <functional>
#include <numeric>
#include <optional>

namespace wings::vision {
namespace {

// Places and distances here are in points of a map of marks. A cell is 11 across.

struct Peak {
    float odds = 0;
    cv::Point2f place;
};

using Keypad = std::array<cv::Point2f, Digit::count>;

template <class Visit>
void forPointsNear(const cv::Mat_<float>& map, cv::Point2f place, double reach, Visit visit)
{
    for (int y = 0; y < map.rows; ++y) {
        for (int x = 0; x < map.cols; ++x) {
            const cv::Point2f point(cv::Point(x, y));
            if ((point - place).ddot(point - place) <= reach * reach) {
                visit(point, map(y, x));
            }
        }
    }
}

float oddsNear(const cv::Mat_<float>& map, cv::Point2f place, double reach)
{
    float most = 0;
    forPointsNear(map, place, reach, [&](cv::Point2f, float odds) { most = std::max(most, odds); });
    return most;
}

Peak peakOf(const cv::Mat_<float>& map)
{
    cv::Point top;
    cv::minMaxLoc(map, nullptr, nullptr, nullptr, &top);
    cv::Point2f moment;
    float mass = 1e-9F;
    forPointsNear(map, top, 1.5, [&](cv::Point2f point, float odds) {
        moment += point * odds;
        mass += odds;
    });
    return {map(top), moment / mass};
}

/// The first place and the step of three evenly spaced ones, from places sorted into the three.
std::optional<cv::Vec2f> evenSteps(const std::array<std::vector<float>, 3>& places)
{
    const int first = places[0].empty() ? 1 : 0;
    const int last = places[2].empty() ? 1 : 2;
    if (first == last || places[first].empty() || places[last].empty()) {
        return std::nullopt;
    }
    const float step =
        (median(places[last]) - median(places[first])) / static_cast<float>(last - first);
    if (std::abs(step) < 2) {
        return std::nullopt;
    }
    return cv::Vec2f(median(places[first]) - step * static_cast<float>(first), step);
}

/// Where each digit stands, if nearly all the clear marks agree. The steps may run either way, so
/// this covers a keypad with 789 on top.
std::optional<Keypad> fitKeypad(std::span<const Answer> answers)
{
    std::vector<std::pair<int, cv::Point2f>> clear;
    std::array<std::vector<float>, 3> columns;
    std::array<std::vector<float>, 3> rows;
    for (const Answer& answer : answers) {
        for (int digit = 0; digit < Digit::count && !answer.hasValue(); ++digit) {
            if (const Peak peak = peakOf(answer.marks[digit]); peak.odds > 0.7F) {
                clear.emplace_back(digit, peak.place);
                columns[digit % 3].push_back(peak.place.x);
                rows[digit / 3].push_back(peak.place.y);
            }
        }
    }
    const auto across = evenSteps(columns);
    const auto down = evenSteps(rows);
    if (clear.size() < 8 || !across || !down) {
        return std::nullopt;
    }
    Keypad keypad;
    for (const Digit digit : allDigits) {
        const cv::Point2f key(cv::Point(digit.index() % 3, digit.index() / 3));
        keypad[digit.index()] = {(*across)[0] + (*across)[1] * key.x,
                                 (*down)[0] + (*down)[1] * key.y};
    }
    const auto inPlace = std::ranges::count_if(
        clear, [&](const auto& mark) { return cv::norm(mark.second - keypad[mark.first]) < 1.3; });
    return 100 * inPlace >= 85 * std::ssize(clear) ? std::optional(keypad) : std::nullopt;
}

/// Whether the marks on a keypad are large enough that their shapes can be told, too.
bool areLegible(std::span<const Answer> answers, const Keypad& keypad)
{
    int seen = 0;
    int told = 0;
    for (const Answer& answer : answers) {
        for (int digit = 0; digit < Digit::count && !answer.hasValue(); ++digit) {
            if (oddsNear(answer.marks[Answer::anyMark], keypad[digit], 1) > 0.9F) {
                ++seen;
                told += oddsNear(answer.marks[digit], keypad[digit], 1.5) > 0.8F ? 1 : 0;
            }
        }
    }
    return 100 * told >= 93 * seen;
}

MarkOdds byPlace(const Answer& answer, const Keypad& keypad, bool isLegible)
{
    MarkOdds odds{};
    for (int digit = 0; digit < Digit::count; ++digit) {
        const float any = oddsNear(answer.marks[Answer::anyMark], keypad[digit], 1);
        const float shape = oddsNear(answer.marks[digit], keypad[digit], 1.5);
        // Among legible marks, a shapeless one may be the end of an arrow.
        odds[digit] = std::max(isLegible ? 0.6F * any + 0.4F * shape : any, shape);
        // A clear digit out of its place may be a second kind of note, so it is left in doubt.
        const Peak peak = peakOf(answer.marks[digit]);
        if (peak.odds > 0.97F) {
            odds[digit] = std::max(odds[digit], 0.4F);
        }
    }
    return odds;
}

/// Whether its marks are clear, and stand side by side where the keypad would have them apart.
bool leavesKeypad(const Answer& answer, const Keypad& keypad)
{
    int clear = 0;
    int astray = 0;
    for (int digit = 0; digit < Digit::count; ++digit) {
        if (const Peak peak = peakOf(answer.marks[digit]); peak.odds > 0.9F) {
            ++clear;
            astray += cv::norm(peak.place - keypad[digit]) > 1.5 ? 1 : 0;
        }
    }
    return clear >= 2 && 2 * astray >= clear;
}

MarkOdds byShape(const Answer& answer)
{
    std::array<Peak, Digit::count> peaks;
    for (int digit = 0; digit < Digit::count; ++digit) {
        peaks[digit] = peakOf(answer.marks[digit]);
    }
    MarkOdds odds{};
    for (int digit = 0; digit < Digit::count; ++digit) {
        const Peak& peak = peaks[digit];
        float rival = 0;
        for (const Peak& other : peaks) {
            if (&other != &peak && cv::norm(other.place - peak.place) < 0.6) {
                rival = std::max(rival, other.odds);
            }
        }
        // One place holds one digit: the likeliest, and only that.
        const float any = oddsNear(answer.marks[Answer::anyMark], peak.place, 1);
        if (rival > peak.odds) {
            odds[digit] = std::min(peak.odds * (1 - rival / 2), 0.45F);
        } else {
            odds[digit] = peak.odds > 0.2F ? std::max(peak.odds, 0.6F * any) : peak.odds;
        }
    }
    return odds;
}

float uncertainty(const MarkOdds& odds)
{
    return std::transform_reduce(odds.begin(), odds.end(), 0.0F, std::plus(),
                                 [](float odd) { return std::min(odd, 1 - odd); });
}

/// Reads cells again at one and a half times the size, as four overlapping quarters, which are
/// joined into one map. That shows detail in very small marks.
std::vector<MarkOdds> byShapeMagnified(const cv::Mat& picture, std::span<const Quad> cells)
{
    constexpr int side = 12;
    constexpr int kept = 9;
    constexpr float share = 2.0F / 3;
    const std::array quarters{cv::Point(0, 0), cv::Point(1, 0), cv::Point(0, 1), cv::Point(1, 1)};
    std::vector<Quad> parts;
    for (const Quad& cell : cells) {
        for (const cv::Point quarter : quarters) {
            const cv::Rect2f part(cv::Point2f(quarter) * (1 - share), cv::Size2f(share, share));
            parts.push_back(mapped(quadOf(part), homography(quadOf({0, 0, 1, 1}), cell)));
        }
    }
    const std::vector<Answer> answers = classify(inkOf(cutCells(picture, parts)));
    std::vector<MarkOdds> marks;
    for (auto answer = answers.begin(); answer != answers.end();) {
        Answer whole;
        for (const cv::Point quarter : quarters) {
            for (std::size_t map = 0; map < whole.marks.size(); ++map) {
                whole.marks[map].create(2 * kept, 2 * kept);
                answer->marks[map]({quarter * (side - kept), cv::Size(kept, kept)})
                    .copyTo(whole.marks[map]({quarter * kept, cv::Size(kept, kept)}));
            }
            ++answer;
        }
        marks.push_back(byShape(whole));
    }
    return marks;
}

void lookCloser(const cv::Mat& picture, std::span<const Quad> cells,
                std::span<const Answer> answers, std::vector<MarkOdds>& marks)
{
    constexpr std::size_t mostCells = 30;
    std::vector<std::size_t> unclear;
    std::vector<Quad> quads;
    for (std::size_t index = 0; index < marks.size() && unclear.size() < mostCells; ++index) {
        if (!answers[index].hasValue() && uncertainty(marks[index]) > 0.08F) {
            unclear.push_back(index);
            quads.push_back(cells[index]);
        }
    }
    if (unclear.empty()) {
        return;
    }
    const std::vector<MarkOdds> closer = byShapeMagnified(picture, quads);
    for (std::size_t at = 0; at < unclear.size(); ++at) {
        MarkOdds& odds = marks[unclear[at]];
        // Large marks are too large for the network when magnified, and it loses some of them.
        const float lost = std::reduce(odds.begin(), odds.end()) -
                           std::reduce(closer[at].begin(), closer[at].end());
        if (lost < 0.8F && uncertainty(closer[at]) < uncertainty(odds)) {
            std::ranges::transform(odds, closer[at], odds.begin(), [](float first, float second) {
                return 0.15F * first + 0.85F * second;
            });
        }
    }
}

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

std::vector<MarkOdds> readMarks(const cv::Mat& picture, std::span<const Quad> cells,
                                std::span<const Answer> answers)
{
    assert(cells.size() == answers.size());
    const std::optional<Keypad> keypad = fitKeypad(answers);
    const bool isLegible = keypad && areLegible(answers, *keypad);
    std::vector<MarkOdds> marks;
    for (const Answer& answer : answers) {
        const bool isOnKeypad = keypad && !leavesKeypad(answer, *keypad);
        marks.push_back(isOnKeypad ? byPlace(answer, *keypad, isLegible) : byShape(answer));
    }
    const auto cellsWithMarkAbove = [&](float odds) {
        return std::ranges::count_if(answers, [&](const Answer& answer) {
            return !answer.hasValue() && peakOf(answer.marks[Answer::anyMark]).odds > odds;
        });
    };
    // Where hardly any mark is clear, they are smudges, and only the likeliest raise a doubt.
    if (3 * cellsWithMarkAbove(0.97F) <= cellsWithMarkAbove(0.3F)) {
        for (MarkOdds& odds : marks) {
            std::ranges::transform(odds, odds.begin(),
                                   [](float odd) { return odd > 0.85F ? 0.4F : 0; });
        }
    } else if (!keypad) {
        lookCloser(picture, cells, answers, marks);
    }
    return marks;
}

DigitSet marksInMiddle(std::span<const Answer> answers)
{
    if (fitKeypad(answers)) {
        return {Digit(5)};
    }
    int marked = 0;
    int central = 0;
    for (const Answer& answer : answers) {
        const cv::Mat_<float>& map = answer.marks[Answer::anyMark];
        if (!answer.hasValue() && peakOf(map).odds > 0.9F) {
            ++marked;
            central += oddsNear(map, {cellMiddle, cellMiddle}, outerReach) > 0.5F ? 1 : 0;
        }
    }
    return marked >= 6 && 6 * central < marked ? DigitSet() : allDigits;
}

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
