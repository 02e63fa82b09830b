#include "picture/vision/patch.h"
#include "picture/vision/stages.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <opencv2/imgproc.hpp>

namespace wings::vision {
namespace {

/// Quarter turns clockwise, the likeliest first.
std::array<int, 4> likelyTurns(std::span<const Answer> answers)
{
    // The network learnt that most cells are upright, which must not count 81 times over.
    constexpr std::array learntShares{0.87F, 0.043F, 0.043F, 0.043F};
    std::array<float, 4> votes{10};
    for (const Answer& answer : answers) {
        const bool isEmpty =
            !answer.hasValue() && std::ranges::max(answer.marks[Answer::anyMark]) < 0.9F;
        for (std::size_t turn = 0; turn < votes.size() && !isEmpty; ++turn) {
            votes[turn] += std::log(answer.turns[turn] / learntShares[turn] + 0.02F);
        }
    }
    std::array turns{0, 1, 2, 3};
    std::ranges::stable_sort(turns, std::greater(), [&](int turn) { return votes[turn]; });
    return turns;
}

/// The cells of a mesh, cut out and classified.
struct Pass {
    Pass(const cv::Mat& picture, const Mesh& where)
        : mesh(where),
          patches(cutCells(picture, mesh.cells)),
          inks(inkOf(patches)),
          answers(classify(inks))
    {
    }

    /// The number of cells with a clear value, less the number that are unclear.
    int clarity() const
    {
        int sum = 0;
        for (const Answer& answer : answers) {
            const float likeliest =
                *std::max_element(answer.values.begin(), answer.values.end() - 1);
            sum += likeliest < 0.95F ? -1 : static_cast<int>(answer.hasValue());
        }
        return sum;
    }

    Mesh mesh;
    std::vector<cv::Mat> patches;
    std::vector<cv::Mat> inks;
    std::vector<Answer> answers;
};

/// A photo's tag may be stale or missing, so the digits say which way is up.
Pass uprightPass(const cv::Mat& picture, const Mesh& mesh)
{
    Pass best(picture, mesh);
    const std::array turns = likelyTurns(best.answers);
    for (std::size_t tried = 0; tried < turns.size() && turns.front() != 0; ++tried) {
        if (turns[tried] != 0 && (tried == 0 || best.clarity() < 15)) {
            Pass turned(picture, mesh.turnedBack(turns[tried]));
            if (turned.clarity() >= best.clarity()) {
                best = std::move(turned);
            }
        }
    }
    return best;
}

Look lookOf(const cv::Mat& patch, const cv::Mat& ink)
{
    const cv::Rect middle(9, 7, patchSide - 18, patchSide - 14);
    cv::Mat strength;
    cv::extractChannel(ink(middle), strength, 0);
    const auto colourWhere = [&](const cv::Mat& mask) {
        const cv::Vec4f mean(cv::Vec4d(cv::mean(patch(middle), mask).val));
        return Look::Colour{mean[0], mean[1], mean[2]};
    };
    // A stroke's width is twice its area over the length of its outline.
    cv::Mat across;
    cv::Mat down;
    strength = cv::max(strength, 0);
    cv::Sobel(strength, across, CV_32F, 1, 0, 1, 0.5);
    cv::Sobel(strength, down, CV_32F, 0, 1, 1, 0.5);
    cv::magnitude(across, down, across);
    const double width = 2 * cv::sum(strength)[0] / (cv::sum(across)[0] + 1);
    return {colourWhere(strength > 0.8), colourWhere(strength < 0.08),
            static_cast<float>(width / patchSide)};
}

float usualHeight(std::span<const Answer> answers)
{
    std::vector<float> heights{0};
    for (const Answer& answer : answers) {
        if (answer.hasValue()) {
            heights.push_back(answer.height);
        }
    }
    return median(heights);
}

} // namespace

void readCells(const cv::Mat& picture, const Mesh& found, Sighting& sighting)
{
    const auto [mesh, patches, inks, answers] = uprightPass(picture, found);
    const cv::Mat square =
        mesh.straightened(picture, std::clamp(cvRound(meanSide(mesh.cells[40])), 56, 112));
    sighting.straightened = pixelsOf(square);
    // Something that covers much of the grid could be taken for a variant's shading or lines.
    if (mesh.hidden.size() < 9) {
        sighting.fault = variantOf(square, answers);
    }

    const std::vector<MarkOdds> marks = readMarks(picture, mesh.cells, answers);
    const float height = usualHeight(answers);
    for (const Cell cell : allCells) {
        const int index = cell.index();
        const Answer& answer = answers[index];
        SeenCell& seen = sighting.cells[index];
        seen = {.marks = marks[index],
                .handwritten = answer.handwritten,
                .isForeign = answer.values[Answer::noDigit] > 0.3F,

                .isHidden = mesh.hidden.contains(cell) && !answer.hasValue() &&
                            std::ranges::max(marks[index]) < 0.9F,
                .look = lookOf(patches[index], inks[index])};
        std::copy_n(answer.values.begin(), seen.values.size(), seen.values.begin());
        if (const float foreign = answer.values[Answer::noDigit]; foreign > 0.9F) {
            seen.values[0] += foreign;
        }
        // The network cannot tell a large mark from a small value, but the grid's other values can.
        if (answer.hasValue() && !seen.isHandwritten() && answer.height < 0.7F * height) {
            std::copy_n(seen.values.begin() + 1, Digit::count, seen.marks.begin());
            seen.values = {1};
        }
    }
    findCornerMarks(answers, sighting.cells);
    const auto hasDigit = [](const SeenCell& seen) {
        return seen.values[0] < 0.5F || std::ranges::max(seen.marks) > 0.9F;
    };
    if (!sighting.fault && std::ranges::none_of(sighting.cells, hasDigit)) {
        sighting.fault = PictureFault::NoDigits;
    }
}

} // namespace wings::vision
